import { describe, expect, test } from 'vitest';
import { GM } from '../../../engine/state/kinds.ts';
import type { Scripted } from '../../../engine/testing/scripted.ts';
import { type Journal, journalOf } from '../../../engine/view/journal.ts';
import { duel, FIGHT, GAMES } from '../../testing/games.ts';
import { guard, tableOf, withDoor, YARD } from '../../testing/yard.ts';

const GO_ON = { type: 'clear-mission' };
const journal = ({ table }: Scripted, seat: string): Journal => journalOf(table.records, { seat });
const names = (table: Scripted, seat: string): string[] => journal(table, seat).people.map(({ name }) => name);

function enter(table: Scripted, scene: string, fields = {}): void {
  table.do({ type: 'add-scene', scene, name: `The ${scene}`, ...fields });
  table.do({ type: 'enter-scene', scene });
}

describe.each(GAMES)('a campaign of $name', (game) => {
  test('keeps whom the party saw, where it was and how it went, and the GM brings them back', () => {
    const table = duel(game, {
      b: { name: 'Heiji', face: 'old guard', notes: 'Takes bribes.' },
      characters: { spy: { side: 'foes', gmOnly: true }, extra: { name: 'Guard 2', side: 'foes' } },
    });
    const pat = table.player('Pat', 'a');
    const { face } = table.view(pat).characters.b ?? {};
    for (const [note, revealed] of [
      ['ledger', true],
      ['plot', false],
    ] as const)
      table.do({ type: 'put-note', note, fields: { kind: 'objective', title: note, revealed } });
    table.do({ type: 'settle-objective', note: 'ledger' });
    table.do(GO_ON);
    enter(table, 'inn');
    expect(journal(table, pat)).toMatchObject({
      people: [{ name: 'Heiji', face, mission: 0 }],
      missions: [{ objectives: [{ title: 'ledger', outcome: 'done' }] }],
    });
    expect(journal(table, pat).places.at(-1)).toMatchObject({ name: 'The inn', mission: 1 });
    expect(JSON.stringify(journal(table, pat))).not.toMatch(/bribes|spy|plot/i);

    const { made = '' } = table.do({ type: 'bring-person', person: 'Heiji' });
    expect(table.view(pat).characters[made]).toMatchObject({ name: 'Heiji', face });
    expect(table.get(made).notes).toBe('Takes bribes.');
    expect(table.refused({ type: 'bring-person', person: 'Heiji' }).message).toContain('already');
  });

  test.each([
    ['fled from this scene', [{ type: 'flee', actor: 'b' }]],
    ['fled in the last mission', [{ type: 'flee', actor: 'b' }, GO_ON]],
    ['yielded in the last mission', [{ type: 'yield', actor: 'b' }, GO_ON]],
    [
      'yielded in the last scene',
      [
        { type: 'yield', actor: 'b' },
        { type: 'enter-scene', scene: 'inn' },
      ],
    ],
  ])('brings back a foe who %s, healed and ready to fight', (_, steps) => {
    const table = duel(game, { map: YARD, b: { name: 'Kuro' } });
    const pat = table.player('Pat', 'a');
    table.do({ type: 'add-scene', scene: 'inn', name: 'Inn' });
    for (const step of [{ type: 'damage', target: 'b', amount: 9 }, ...steps]) table.do(step);
    const { made = '' } = table.do({ type: 'bring-person', person: 'Kuro' });
    table.do({ type: 'start-combat' });
    expect(table.view(pat).characters[made]).toMatchObject({ name: 'Kuro', health: 'unhurt', conditions: [] });
    expect(table.view(pat).order.map(({ id }) => id)).toContain(made);
  });

  test('has a stash that outlasts a mission, is its side’s secret, and is out of reach in a fight', () => {
    const table = duel(game, { a: game.ruleset.id === 'tools-and-skills' ? { tools: { kunai: 1 } } : {} });
    const [pat, rex] = [table.player('Pat', 'a'), table.player('Rex', 'b')];
    const carried = table.panel('a', pat).belongings ?? [];
    const { item, count } = carried.at(-1) ?? {};
    const seen = JSON.stringify([table.view(rex), table.log(rex)]);
    table.do({ type: 'stash', actor: 'a', item, count }, pat);
    expect(table.panel('a', pat).belongings).toHaveLength(carried.length - 1);
    expect(JSON.stringify([table.view(rex), table.log(rex)])).toBe(seen);
    expect(table.refused({ type: 'unstash', actor: 'b', item }, rex).message).toContain('The stash has no');
    table.do(FIGHT);
    expect(table.refused({ type: 'unstash', actor: 'a', item }, pat).message).toContain('in a fight');
    table.do(GO_ON);
    table.do({ type: 'unstash', actor: 'a', item }, pat);
    expect(table.panel('a', pat).belongings).toContainEqual(expect.objectContaining({ item, count }));
    expect(table.view(pat).stashes).toEqual({});
  });

  test('a disguise stays one in speech, in the journal and on coming back, until it drops', () => {
    const table = duel(game, {
      b: { name: 'Kuro', [game.pool]: 10, ...game.knowing({ mask: { disguise: true } }), gmOnly: true },
    });
    const pat = table.player('Pat', 'a');
    table.do({ ...game.use('b', 'mask'), alias: 'Pedlar' });
    table.do({ type: 'say', actor: 'b', text: 'Unheard' });
    table.do({ type: 'say', actor: 'b', text: 'Fans!', reveal: true });
    table.do({ type: 'set', target: 'b', sheet: { gmOnly: false } });
    const { face } = table.view(pat).characters.b ?? {};
    expect(table.log(pat).at(-1)?.lines).toMatchObject([
      { text: '(as Pedlar) Fans!', speaker: { name: 'Pedlar', face } },
    ]);
    expect(table.refused({ type: 'say', actor: 'a', text: 'Hi', reveal: true }, pat).code).toBe('forbidden');
    table.do(GO_ON);
    expect(journal(table, GM).people).toMatchObject([{ name: 'Pedlar', really: 'Kuro' }]);
    const { made } = table.do({ type: 'bring-person', person: 'Pedlar' });
    expect(JSON.stringify([table.view(pat), table.log(pat), journal(table, pat)])).not.toMatch(/Kuro|Unheard/);
    table.do({ type: 'damage', target: made, amount: 9 });
    expect(journal(table, pat).people[0]).toMatchObject({ name: 'Kuro', posedAs: 'Pedlar' });
  });

  test('remembers who saw through a disguise', () => {
    const table = duel(game, { techniques: { mask: { disguise: true } } });
    const pat = table.player('Pat', 'a');
    table.do(game.use('a', 'mask'));
    table.do({
      type: 'see-through',
      actor: 'b',
      target: 'a',
      dice: { [`${game.ruleset.scrutiny?.dice.slice(1)}`]: [6, 1] },
    });
    expect(journal(table, pat).recognitions).toMatchObject([{ observer: 'b', hero: 'a', how: 'disguise' }]);
  });
});

test('nobody behind a door is met until it opens, and undo forgets them', () => {
  const table = tableOf({ characters: { a: {} } });
  const pat = table.player('Pat', 'a');
  enter(table, 'hall', { fog: true, map: { ...withDoor(1), entrance: [0, 0] } });
  table.do({ type: 'add-character', character: 'cook', sheet: guard([4, 0]) });
  expect(names(table, pat)).toEqual([]);
  table.do({ type: 'door', actor: 'a', door: 'door', state: 'open' }, pat);
  expect(names(table, pat)).toEqual(['cook']);
  table.do({ type: 'undo' });
  expect(names(table, pat)).toEqual([]);
});

test('S-12 what one half of the party sees, the other learns when they meet again', () => {
  const table = tableOf({ characters: { a: {}, b: {} } });
  const [pat, bo] = [table.player('Pat', 'a'), table.player('Bo', 'b')];
  enter(table, 'hall');
  table.do({ type: 'add-scene', scene: 'loft', name: 'Loft' });
  table.do({ type: 'add-character', character: 'monk', scene: 'loft', sheet: { side: 'town' } });
  const before = journal(table, pat);
  table.do({ type: 'place', target: 'b', scene: 'loft' });
  expect([journal(table, pat), names(table, bo)]).toEqual([before, ['monk']]);
  table.do({ type: 'place', target: 'b', scene: 'hall' });
  expect(journal(table, pat)).toEqual(journal(table, bo));
});

test('S-10 a guard who is alerted remembers whom they saw', () => {
  const table = tableOf({ map: withDoor(20), characters: { a: { at: [3, 0] }, heiji: guard([0, 0]) } });
  const pat = table.player('Pat', 'a');
  table.do({ type: 'condition', target: 'heiji', add: 'alerted' });
  expect(journal(table, pat).recognitions).toMatchObject([{ observer: 'heiji', hero: 'a', how: 'spotted' }]);
});

test('NW-25 fame is the GM’s secret, and counts again at sight in a later mission', () => {
  const table = tableOf({ characters: { a: { reputation: 9 }, b: { side: 'town' } } });
  const pat = table.player('Pat', 'a');
  const plead = (toward: unknown): unknown =>
    table.do({ type: 'check', actor: 'a', skill: 'diplomacy', toward, dice: { d20: [10] } }).total;
  enter(table, 'inn');
  table.do({ type: 'place', target: 'b', scene: 'inn' });
  table.do({ type: 'reputation', actor: 'a', observer: 'b', opinion: 'bad', dice: { d20: [20] } });
  expect([journal(table, pat).recognitions.length, journal(table, GM).recognitions.length]).toEqual([0, 1]);
  table.do({ type: 'end-scene' });
  expect(plead('b')).toBe(10);
  table.do(GO_ON);
  expect(plead(table.do({ type: 'bring-person', person: 'b' }).made)).toBe(6);
});

test('the story of a new mission takes no notice of those who died in an earlier one', () => {
  const table = tableOf({ characters: { aki: {}, ben: {} } });
  table.do({ type: 'damage', target: 'aki', amount: 100 });
  table.do({ type: 'clear-mission' });
  table.do({ type: 'put-trigger', fields: { when: { type: 'falls' }, then: [{ type: 'lose' }] } });
  const pay = { type: 'give', item: 'ryo', count: 5 };
  table.do({ type: 'put-trigger', fields: { when: { type: 'fight', not: true }, then: [pay] } });
  expect([table.view().story.ending, table.get('ben').ryo]).toEqual([undefined, 5]);
  table.do({ type: 'damage', target: 'ben', amount: 100 });
  expect(table.view().story.ending?.outcome).toBe('lost');
});
