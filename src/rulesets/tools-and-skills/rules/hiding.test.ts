import { expect, test } from 'vitest';
import { condition, HIT, MISS, Skirmish, use } from '../testing/table.ts';

const hide = (d20 = [17, 14, 2, 2], fields = {}) => ({
  type: 'hide',
  actor: 'aki',
  watchers: ['foe'],
  dice: { d20 },
  ...fields,
});
const search = (d20, fields = {}) => ({ type: 'search', actor: 'foe', dice: { d20 }, ...fields });
const disguise = (d20) => ({ type: 'disguise', actor: 'aki', watchers: ['foe'], dice: { d20 } });

function hidden(setting = {}) {
  const table = new Skirmish(setting);
  table.do(hide());
  return table;
}

test.each([
  [9, 11, true],
  [10, 1, false],
  [1, 12, false],
])('TS-21: with no ranks, 10 and 12 against %i and %i hides: %s', (spot, listen, success) => {
  expect(new Skirmish().do(hide([10, 12, spot, listen]))).toEqual({ total: 10, success });
});

test('TS-21: one watcher finds the hider for everybody', () => {
  const table = new Skirmish({ characters: { dog: { side: 'foes' } } });
  expect(table.do(hide([10, 10, 1, 1, 1, 15], { watchers: ['foe', 'dog'] })).success).toBe(false);
});

test('TS-21: once a battle, even if it fails, and without limit outside one', () => {
  const table = hidden();
  table.do(hide());
  table.fight().do(hide([1, 1, 9, 9]));
  table.endTurns(2);
  expect(table.refused(hide()).rule).toBe('TS-21');
  table.do({ type: 'end-combat' });
  expect(table.fight().do(hide()).success).toBe(true);
});

test('foundBy: both needs Spot and Listen', () => {
  const table = new Skirmish({ houseRules: { foundBy: 'both' } });
  expect(table.do(hide([10, 10, 20, 9])).success).toBe(true);
  expect(table.do(search([9, 20])).success).toBe(false);
  expect(table.do(search([10, 10])).success).toBe(true);
});

test('TS-22: a search rolls once against the fixed DCs of every hidden enemy', () => {
  const table = hidden({
    characters: { ben: { conditions: ['hidden'] }, pal: { side: 'foes', conditions: ['hidden'] } },
  });
  expect(table.do(search([9, 9])).success).toBe(false);
  expect(table.do(search([10, 1])).success).toBe(true);
  expect(['aki', 'ben', 'pal'].map((id) => table.has(id, 'hidden'))).toEqual([true, false, true]);
  expect(table.do(search([1, 14], { target: 'aki' })).success).toBe(true);
  expect(table.refused(search([1, 1], { target: 'aki' })).rule).toBe('TS-22');
});

test("TS-22: the DCs are for the hider's player and the GM alone", () => {
  const table = new Skirmish({ characters: { ben: {} } });
  const seats = [table.player('Ann', 'aki'), table.player('Cy', 'ben'), table.player('Bob', 'foe'), 'gm'];
  table.do(hide());
  expect(seats.map((seat) => /17|14/.test(table.text(seat)))).toEqual([true, false, false, true]);
  expect(table.panel('aki', seats[0]).badges).toMatchObject([{ label: 'Found by Spot 17 or Listen 14' }]);
  expect(table.panel('aki', seats[1]).badges).toEqual([]);
});

test('TS-22: a failed search reads the same whether anybody is hidden or not', () => {
  const [empty, occupied] = [{ gmOnly: true }, { conditions: ['hidden'] }].map((aki) => {
    const table = new Skirmish({ characters: { aki }, houseRules: { foundBy: 'both' }, seed: 3 });
    table.do({ type: 'set', target: 'foe', sheet: { skills: { spot: -20 } } });
    const bob = table.player('Bob', 'foe');
    return [table.panel('foe', bob), table.do({ type: 'search', actor: 'foe' }, bob), table.log(bob)];
  });
  expect(occupied).toEqual(empty);
});

test('TS-23: the hidden cannot be named, but an aimed area catches and reveals them', () => {
  const table = hidden({ characters: { aki: { at: [0, 0] }, foe: { at: [9, 0] } } });
  expect(table.refused(use('explosive-tag', undefined, { actor: 'foe', targets: ['aki'] })).rule).toBe('TS-23');
  table.do(use('explosive-tag', { d20: HIT, d8: [1, 1] }, { actor: 'foe', aim: [1, 0] }));
  expect(table.get('aki')).toMatchObject({ hp: 18, conditions: [] });
});

test('TS-23: smoke that catches only the hidden tells the thrower nothing', () => {
  const foe = { at: [9, 0], stats: { dex: 30 }, tools: { 'smoke-bomb': 1 } };
  const table = hidden({ characters: { aki: { at: [0, 0] }, foe } });
  const bob = table.player('Bob', 'foe');
  expect(table.do(use('smoke-bomb', undefined, { actor: 'foe', aim: [1, 0] }), bob).success).toBe(false);
  expect(table.has('aki', 'smoke')).toBe(true);
  expect(table.log(bob).at(-1)?.lines).toHaveLength(2);
});

test('TS-23: poison and the damage command reveal', () => {
  const table = hidden();
  table.do({ type: 'damage', target: 'aki', amount: 0 });
  expect(table.has('aki', 'hidden')).toBe(true);
  table.do({ type: 'damage', target: 'aki', amount: 1 });
  expect(table.has('aki', 'hidden')).toBe(false);
  table.do(hide());
  table.do(condition('aki', 'poison'));
  table.do({ type: 'pass-round' });
  expect(table.has('aki', 'hidden')).toBe(false);
});

test('TS-24: a Sneak Attack adds 1d8 once, to the first target', () => {
  const table = hidden({ characters: { ben: {} } });
  table.do(use('explosive-tag', { d20: [15, 1, 1], d8: [1, 2, 8] }, { targets: ['foe', 'ben'] }));
  expect([table.get('foe').hp, table.get('ben').hp]).toEqual([29, 7]);
});

test.each([
  ['kunai', MISS],
  ['ninja-wire', HIT],
])('TS-24: %s with %o reveals, and rolls no burst', (tool, d20) => {
  const table = hidden();
  table.do(use(tool, { d20 }));
  expect([table.get('foe').hp, table.has('aki', 'hidden')]).toEqual([40, false]);
});

test('TS-12: caltrops spoil the Sneak Attack bonus', () => {
  const table = hidden({ characters: { aki: { conditions: ['caltrops'] } } });
  table.do(use('kunai', { d20: HIT, d4: [2] }));
  expect(table.get('foe').hp).toBe(38);
});

test.each(['smoke-bomb', 'poison-smoke-bomb'])(
  'TS-13, TS-14: %s as cover adds 5 to Hide alone, and harms nobody',
  (tool) => {
    const table = new Skirmish().fight();
    expect(table.do(hide([10, 10, 14, 10], { tool }))).toEqual({ total: 15, success: false });
    expect(table.get('foe').conditions).toEqual([]);
    table.endTurns(2);
    expect(table.do(hide()).success).toBe(true);
  },
);

test('TS-25: a basic Hide lasts 2 rounds, and a jutsu its own hideRounds', () => {
  const table = new Skirmish({
    characters: { aki: { cp: 3, jutsu: { mist: { cp: 2, hideRounds: 4 }, gust: {} } } },
  }).fight();
  expect(table.refused(hide(undefined, { jutsu: 'gust' })).rule).toBe('TS-25');
  expect(table.refused(hide(undefined, { tool: 'kunai' })).rule).toBe('TS-25');
  table.do(hide());
  table.endTurns(4);
  expect(table.has('aki', 'hidden')).toBe(true);
  table.endTurns(2);
  expect(table.has('aki', 'hidden')).toBe(false);
  table.do(hide(undefined, { jutsu: 'mist' }));
  expect(table.get('aki')).toMatchObject({ cp: 1, roundsLeft: { hidden: 4 } });
});

test('TS-26: a disguise must beat each Spot, and is secret until it fails', () => {
  const table = new Skirmish();
  const bob = table.player('Bob', 'foe');
  expect(table.do(disguise([11, 10]))).toEqual({ total: 11, success: true });
  expect(table.has('aki', 'disguised')).toBe(true);
  expect(JSON.stringify([table.view(bob), table.log(bob)])).not.toContain('disguise');
  expect(table.do(disguise([10, 10])).success).toBe(false);
  expect(table.has('aki', 'disguised')).toBe(false);
  expect(table.text(bob)).toContain("Foe sees through Passer-by's disguise.\nPasser-by is really Aki.");
});

test('TS-26: a disguise shows the name that was picked, until its wearer attacks', () => {
  const table = new Skirmish();
  const bob = table.player('Bob', 'foe');
  table.do({ ...disguise([11, 10]), alias: 'Eel seller' });
  expect(table.view(bob).characters.aki.name).toBe('Eel seller');
  table.do({ type: 'strike', actor: 'aki', target: 'foe' });
  expect(table.view(bob).characters.aki.name).toBe('Aki');
});

test('TS-21: a watcher who is down rolls nothing and finds nobody', () => {
  const table = new Skirmish({ characters: { foe: { hp: 0, maxHp: 5 } } });
  expect(table.do(hide([2, 2])).success).toBe(true);
});

test("TS-22: with no roll the DCs are the sheet's `foundOn`, or else 10, and a roll replaces them", () => {
  const table = new Skirmish({ characters: { aki: { conditions: ['hidden'], foundOn: { spot: 16 } } } });
  expect(table.do(search([15, 9])).success).toBe(false);
  expect(table.do(search([1, 10])).success).toBe(true);
  table.do(hide([5, 20, 1, 1]));
  expect(table.do(search([5, 1])).success).toBe(true);
});

test("TS-23: a hidden character's tool does not give them away by its manual text", () => {
  const table = hidden({ characters: { aki: { tools: { plum: 1 } } } }).stock({
    plum: { use: 'give', manual: 'Sour.' },
  });
  const bob = table.player('Bob', 'foe');
  table.do({ type: 'use-tool', actor: 'aki', tool: 'plum' });
  expect(table.text()).toContain('Sour.');
  expect(table.text(bob)).not.toContain('Sour.');
});

test('TS-26: winning an opposed Spot against Hide sees through a disguise', () => {
  const table = new Skirmish();
  table.do({ type: 'condition', target: 'aki', add: 'disguised' });
  const look = (d20: number[]) => {
    table.do({ type: 'check', actor: 'foe', skill: 'spot', against: { actor: 'aki', skill: 'hide' }, dice: { d20 } });
    return table.get('aki').conditions;
  };
  expect([look([2, 19]), look([19, 2])]).toEqual([['disguised'], []]);
});
