import { describe, expect, test } from 'vitest';
import { openingOf, startersOf } from '../../content/mission/shipped.ts';
import type { Fields } from '../../engine/kit.ts';
import { migrateRecord } from '../../engine/state/migrations.ts';
import { revisedEntry } from '../../engine/state/revisions.ts';
import type { Scripted } from '../../engine/testing/scripted.ts';
import { narutoWars } from './index.ts';
import { revisions } from './revisions.ts';
import { attack, sentTo, tableOf } from './testing/table.ts';

const [{ entries, enemies }] = startersOf(narutoWars);
const HP = 200;
const blow = attack({ d20: [15], d4: [1] });
const cast = (jutsu: string, fields: Fields = {}): Fields => ({ type: 'jutsu', actor: 'a', jutsu, ...fields });
const step = (actor: string, to: number[]): Fields => ({ type: 'move', actor, to });

/** `a` has the entry, and stands next to the foe `b`. Neither takes massive damage. */
function having(category: string, entry: string, a: Fields = {}, b: Fields = {}): Scripted {
  const body = { hp: HP, abilities: { con: 10 } };
  const characters = { a: { ...body, at: [0, 0], chakra: 40, ...a }, b: { ...body, at: [1, 0], side: 'foes', ...b } };
  const table = tableOf(characters, { map: { width: 14, height: 8 }, houseRules: { massiveDamage: false } });
  for (const command of openingOf(narutoWars).filter(({ type }) => type === 'put-pack')) table.do(command);
  table.do({ type: 'give-entry', target: 'a', category, entry });
  return table;
}

function others(table: Scripted): Fields[] {
  return Object.values<Fields>(table.view().characters).filter(({ summoner }) => summoner === 'a');
}

test('no entry is left to the Ninja Master, and older copies gain the same conditions', () => {
  const all = Object.values(entries).flatMap((shelf) => Object.entries(shelf));
  expect(all.filter(([, { manual }]) => manual).map(([id]) => id)).toEqual([]);
  expect(revisions.conditions).toEqual(entries.conditions);
});

test.each([
  ['committed-blow', 3],
  ['find-the-gap', 5],
  ['one-cut', 12],
])('%s buys one blow', (feature, bonus) => {
  const table = having('talents', feature, { actionPoints: 1 });
  table.do({ type: 'use-feature', actor: 'a', feature });
  table.do(blow);
  table.do(blow);
  expect(table.get('b').hp).toBe(HP - 2 - bonus);
});

test.each([
  ['undertow', 'mired', false, 15],
  ['sinking-floor', 'mired', false, 15],
  ['wire-snare', 'snared', false, 13],
  ['hall-of-doors', 'lost', false, 13],
  ['soot-cloud', 'coughing', true, 11],
  ['dead-arm', 'numbed', true, 11],
  ['stopped-pulse', 'stunned', false, undefined],
  ['heavy-eyelids', 'asleep', false, undefined],
  ['long-afternoon', 'asleep', false, undefined],
  ['lantern-parade', 'entranced', false, undefined],
])('%s leaves its target %s', (jutsu, condition, walks, total) => {
  const table = having('jutsu', jutsu, {}, { saves: { fort: -30, ref: -30, will: -30 } });
  table.do(cast(jutsu, { target: 'b' }));
  expect(table.get('b').conditions).toEqual([condition]);
  const answer = { ...blow, actor: 'b', target: 'a' };
  if (total) expect(table.do(answer).total).toBe(total);
  else expect(table.refused(answer).rule).toBe('E-1');
  if (walks) table.do(step('b', [2, 0]));
  else expect(table.refused(step('b', [2, 0])).rule).toBe('E-1');
});

const harmful = Object.entries(entries.jutsu).filter(([, { damage }]) => damage);
const remedies = ['jutsu', 'talents', 'gear'].flatMap((category) =>
  Object.entries(entries[category])
    .filter(([, { heal, restoreChakra, cures }]) => heal || restoreChakra || cures)
    .map(([id, entry]) => ({ category, id, entry })),
);

test.each(harmful)('%s does harm', (jutsu) => {
  const table = having('jutsu', jutsu, { baseAttack: 30 }, { saves: { fort: -30, ref: -30 } });
  table.do(cast(jutsu, { target: 'b' }));
  expect(table.get('b').hp).toBeLessThan(HP);
});

test.each(remedies)('$id mends', ({ category, id, entry: { heal, restoreChakra, cures = [] } }) => {
  // Those who cannot act are cured by somebody else.
  const patient = category === 'talents' ? 'a' : 'b';
  const ailing = { hp: 1, maxHp: HP, chakra: 0, maxChakra: 9, conditions: cures, side: 'party', actionPoints: 1 };
  const table = patient === 'a' ? having(category, id, ailing) : having(category, id, {}, ailing);
  const command = {
    jutsu: cast(id),
    talents: { type: 'use-feature', feature: id },
    gear: { type: 'use-gear', gear: id },
  }[category];
  table.do({ ...command, actor: 'a', target: patient });
  const { hp, chakra, conditions } = table.get(patient);
  expect([hp > 1, chakra > 0]).toEqual([Boolean(heal), Boolean(restoreChakra)]);
  expect(conditions.filter((name) => cures.includes(name))).toEqual([]);
});

test('Pitch Pellet burns until a save puts it out', () => {
  const table = having('jutsu', 'pitch-pellet');
  table.do({ type: 'start-combat', order: ['a', 'b'] });
  table.do(cast('pitch-pellet', { target: 'b', dice: { d20: [1], d6: [2] } }));
  table.do({ type: 'end-turn', dice: { d4: [3] } });
  table.do({ type: 'end-turn', dice: { d20: [19] } });
  expect(table.get('b')).toMatchObject({ hp: HP - 5, conditions: [] });
});

test('Bellows Stance adds to each blow, for chakra each turn', () => {
  const table = having('jutsu', 'bellows-stance');
  table.do({ type: 'start-combat', order: ['a', 'b'] });
  table.do(cast('bellows-stance'));
  for (const _ of [1, 2]) table.do({ type: 'end-turn' });
  expect(table.do(blow).total).toBe(17);
  expect([table.get('a').chakra, table.get('b').hp]).toEqual([38, HP - 4]);
});

test('Empty Coat undoes a hit', () => {
  const table = having('jutsu', 'empty-coat');
  table.do({ ...blow, actor: 'b', target: 'a', dice: { d20: [15] }, answers: { counter: ['empty-coat'] } });
  expect(table.get('a')).toMatchObject({ hp: HP, chakra: 37 });
});

test('the Weir Keeper is large, weak to lightning, and keeps its sluice secret', () => {
  const table = having('jutsu', 'white-thread');
  table.do({
    type: 'add-character',
    character: 'crab',
    sheet: { ...enemies['weir-keeper'], side: 'foes', at: [3, 0] },
  });
  const seat = table.player('Aki', 'a');
  for (const damageType of ['lightning', 'fire', 'water'])
    table.do({ type: 'damage', target: 'crab', amount: 8, damageType });
  expect(table.get('crab')).toMatchObject({ size: 3, hp: 74 });
  table.do({
    type: 'jutsu',
    actor: 'crab',
    jutsu: 'open-the-sluice',
    target: 'a',
    dice: { d20: [1], d6: [1, 1, 1, 1] },
  });
  expect(table.get('a').hp).toBe(HP - 4);
  expect(sentTo(table, seat)).not.toMatch(/sluice|against 17/i);
});

test("an older sheet's Committed Blow buys one blow too", () => {
  const talent = { description: 'Keep nothing back.', bonus: 3, bonusTo: ['attack', 'damage'] };
  const value = { features: { 'committed-blow': talent } };
  const opened = migrateRecord({ kind: 'sheet', id: 'a', v: 1, value }, narutoWars).value;
  expect(opened).toMatchObject({ features: { 'committed-blow': { endsOn: ['attack'] } } });
});

describe('on the board', () => {
  const used = (jutsu: string, aim?: number[]): Scripted => {
    const table = having('jutsu', jutsu, {}, { at: [9, 4] });
    table.do({ type: 'place', target: 'a', at: [0, 4] });
    table.do(cast(jutsu, { aim }));
    return table;
  };

  test('Paper Cousins and the ferry ox come', () => {
    expect(others(used('paper-cousins'))).toMatchObject([{ hp: 1 }, { hp: 1 }]);
    expect(others(used('call-the-ferry-ox'))).toMatchObject([{ size: 2, hp: 22 }]);
  });

  test('Skipping Stone crosses thirty feet', () => {
    expect(used('skipping-stone', [6, 4]).get('a').at).toEqual([6, 4]);
  });

  test.each(['raise-the-dyke', 'bathhouse-steam'])('%s stops a shot', (jutsu) => {
    const table = used(jutsu, [5, 4]);
    table.do({ type: 'give-entry', target: 'b', category: 'weapons', entry: 'short-bow' });
    expect(table.refused({ type: 'attack', actor: 'b', target: 'a', weapon: 'short-bow' }).code).toBe('rule');
  });

  test('Spilled Brazier burns whoever steps in', () => {
    const table = used('spilled-brazier', [6, 4]);
    table.do({ ...step('b', [7, 4]), dice: { d6: [4] } });
    expect(table.get('b').hp).toBe(HP - 4);
  });

  test('Understudy lasts until its wearer is hurt', () => {
    const table = used('understudy');
    expect(table.panel('a').keptUp).toMatchObject([{ name: 'Understudy' }]);
    table.do({ type: 'damage', target: 'a', amount: 1 });
    expect(table.panel('a').keptUp).toEqual([]);
  });
});

test('A Name That Opens Doors wins its target over, in an older copy too', () => {
  const feature = 'a-name-that-opens-doors';
  const table = having('talents', feature, { actionPoints: 1 });
  expect(table.refused({ type: 'use-feature', actor: 'a', feature }).code).toBe('invalid');
  table.do({ type: 'use-feature', actor: 'a', feature, target: 'b' });
  expect(table.do({ type: 'check', actor: 'a', skill: 'diplomacy', toward: 'b', dice: { d20: [10] } }).total).toBe(14);

  const { favour: _, tags: __, ...kept } = entries.talents[feature];
  const old = { ...kept, manual: 'Name a person here who owes the envoy one small favour.' };
  expect(revisedEntry(revisions, 'features', feature, old)).toEqual(entries.talents[feature]);
});

test('an older Drumbeat becomes a matter of morale', () => {
  const { tags: _, ...old } = entries.jutsu.drumbeat;
  expect(revisedEntry(revisions, 'jutsu', 'drumbeat', old)).toEqual({ ...old, tags: ['mind'] });
});
