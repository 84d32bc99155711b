// Shared rules that must hold when two features meet.
import { expect, test } from 'vitest';
import { applyPatch, type Fields } from '../../engine/base/json.ts';
import { describeRuleset } from '../../engine/compendium/describe-ruleset.ts';
import { savedSheet } from '../../engine/compendium/sheets.ts';
import { readBackEntries } from '../../engine/preview/read-back.ts';
import { CommitImpact } from '../../engine/view/commit-impact.ts';
import { journalOf } from '../../engine/view/journal.ts';
import { SeatView } from '../../engine/view/seat-view.ts';
import { narutoWars } from '../naruto-wars/index.ts';
import { CORRIDOR, guard, ROUND, tableOf, withDoor, YARD } from '../testing/yard.ts';

const knowing = (jutsu: Fields): Fields => ({ chakra: 9, jutsu: { art: { chakra: 1, ...jutsu } } });
const useArt = (actor: string, fields: Fields = {}): Fields => ({ type: 'jutsu', actor, jutsu: 'art', ...fields });

test("a new mission's scene has none of the last one's lights", () => {
  const table = tableOf({ map: { ...YARD, lights: [{ at: [2, 2], radius: 3 }] }, light: 'night' });
  table.do({ type: 'clear-mission' });
  table.do({ type: 'add-scene', scene: 'map', name: 'Cellar', light: 'night', map: YARD });
  expect(table.view().lights).toEqual({});
});

test.each([
  ['blind', { conditions: ['sightless'] }],
  ['secret', { gmOnly: true }],
])('the walk of a %s member of the party explores nothing', (_, fields) => {
  const characters = { aki: { at: [0, 0] }, ben: { at: [1, 0] } };
  const table = tableOf({ map: withDoor(3), fog: true, characters });
  table.do({ type: 'put-entry', category: 'conditions', entry: 'sightless', fields: { prevents: 'seeing' } });
  const ann = table.player('Ann', 'aki');
  table.do({ type: 'set', target: 'ben', sheet: { ...fields, at: [5, 0] } });
  const before = table.view(ann).fog;
  table.do({ type: 'move', actor: 'ben', to: [8, 0] });
  expect(table.view(ann).fog).toEqual(before);
});

test('a guard who is alerted does not recognise a hero who stays hidden', () => {
  const characters = {
    aki: { name: 'Aki', at: [5, 0] },
    ben: { name: 'Ben', at: [6, 0], conditions: ['hidden'] },
    oda: guard([0, 0], { name: 'Oda' }),
  };
  const table = tableOf({ map: CORRIDOR, characters });
  table.do(ROUND);
  expect(journalOf(table.table.records, { seat: 'gm' }).recognitions.map(({ hero }) => hero)).toEqual(['Aki']);
});

test('what was found on a body comes and goes with the body, in the dark', () => {
  const characters = { aki: { at: [1, 0] }, oda: { side: 'foes', at: [0, 0], hp: -20, maxHp: 5 } };
  const table = tableOf({ map: CORRIDOR, light: 'night', characters });
  const ann = table.player('Ann', 'aki');
  table.do({ type: 'search', actor: 'aki', target: 'oda' }, ann);
  const seatView = new SeatView(table.table, ann);
  let view = table.view(ann);
  for (const [x, searched] of [
    [6, []],
    [1, ['oda']],
  ]) {
    table.do({ type: 'move', actor: 'aki', to: [x, 0] }, ann);
    view = applyPatch(view, seatView.update(new CommitImpact(table.table, table.commits.at(-1))).patch);
    expect(Object.keys(view.searched)).toEqual(searched);
  }
});

test('a barrier can be attacked while the GM follows another scene', () => {
  const characters = {
    aki: { at: [0, 4], ...knowing({ barrier: { length: 15, hp: 50 } }) },
    oda: { side: 'foes', at: [3, 4] },
  };
  const table = tableOf({ map: YARD, characters });
  table.do(useArt('aki', { aim: [3, 4] }));
  table.do({ type: 'add-scene', scene: 'loft', name: 'Loft' });
  table.do({ type: 'follow', scene: 'loft' });
  const [barrier = ''] = Object.keys(table.view().terrain);
  table.do({ type: 'attack-barrier', actor: 'oda', barrier, dice: { d20: [15] }, rollRest: true });
  expect(table.view().terrain[barrier].barrier.hp).toBeLessThan(50);
});

test("the party's rest makes a recharging technique ready", () => {
  const table = tableOf({ characters: { aki: knowing({ bonus: { attack: 1 }, recharge: 5 }) } });
  table.do(useArt('aki'));
  expect(table.refused(useArt('aki')).rule).toBe('E-11');
  table.do({ type: 'rest-party' });
  table.do(useArt('aki'));
});

test('a lasting condition outlives a technique that gave it again', () => {
  const aki = { conditions: ['marked'], ...knowing({ conditions: ['marked'], bonus: { attack: 1 } }) };
  const table = tableOf({ characters: { aki } });
  table.do(useArt('aki'));
  table.do({ type: 'dismiss', actor: 'aki', technique: 'art' });
  expect(table.get('aki').conditions).toEqual(['marked']);
});

test('editing a sheet does not end a peek, and moving by it does', () => {
  const table = tableOf({ map: withDoor(3), fog: true, characters: { aki: { at: [2, 0] } } });
  table.do({ type: 'peek', actor: 'aki', door: 'door' });
  table.do({ type: 'edit-sheet', actor: 'aki', sheet: { notes: 'Two guards.' } });
  expect(table.get('aki').peeking).toEqual([3, 0]);
  table.do({ type: 'set', target: 'aki', sheet: { at: [0, 0] } });
  expect(table.get('aki').peeking).toBeUndefined();
});

test('the GM reads a summons back by the name of its enemy', () => {
  const table = tableOf({});
  table.do({ type: 'put-entry', category: 'enemies', entry: 'beast', fields: { name: 'Marsh toad' } });
  const [{ sentences }] = readBackEntries(table.table, 'gm', 'jutsu', [{ summon: { from: 'beast' } }]);
  expect(sentences.join(' ')).toContain('Summons Marsh toad');
});

test('the reference gives the whole of the rule on giving and searching', () => {
  expect(describeRuleset(narutoWars).rules['E-14'].text).toContain('dropping is free');
});

test("a saved sheet leaves out an ally's technique that would have ended with the scene", () => {
  const table = tableOf({ characters: { aki: knowing({ bonus: { attack: 1 }, range: 30 }), ben: {} } });
  table.do(useArt('aki', { target: 'ben' }));
  expect(table.get('ben').conditions).toEqual(['Art']);
  const now = table.table.situation();
  expect(savedSheet(now, now.character('ben')).conditions).toEqual([]);
});

test('an attack is out of reach of a foe, never of an ally', () => {
  const table = tableOf({ map: YARD, characters: { aki: { at: [0, 0] }, ben: { at: [9, 0] } } });
  const why = () => table.panel('aki').offers.find(({ attack }) => attack).blocked?.message;
  expect(why()).toBeUndefined();
  table.do({ type: 'add-character', character: 'oda', sheet: { name: 'Oda', side: 'foes', at: [20, 0] } });
  expect(why()).toContain('Oda is 100 ft away');
});
