import { expect, test } from 'vitest';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const THROW = { type: 'attack', actor: 'aki', target: 'gon', weapon: 'star' };
const piles = (table) => [...table.table.records.all('pile').values()].map(({ at, things }) => [at, things[0].count]);
const thrower = (star = {}, more = {}) => ({
  aki: { at: [0, 0], attributes: { awareness: 4, carry: 2 }, weapons: { star: { kind: 'thrown', ...star } }, ...more },
  gon: guard({ defense: 1 }, { at: [3, 0] }),
});

function stocked(sheet, entries) {
  const table = tableOf({ aki: sheet }, { objects: { box: {} } });
  for (const [entry, fields] of Object.entries(entries))
    table.do({ type: 'put-entry', category: 'items', entry, fields });
  return table;
}

test.each([
  ['up to Carry is free', { items: { brick: 2 } }, 12],
  ['beyond Carry comes off Movement', { items: { brick: 3 } }, 6],
  ['leaves at least 1', { items: { brick: 30 } }, 3],
  ['of weapons counts, for each', { weapons: { axe: { weight: 1, count: 5 } } }, 9],
  ['of keys counts once', { keys: ['brick'], items: { brick: 2 } }, 12],
  [
    'of claws, or of what has none, is nothing',
    { weapons: { claw: { weight: 9, natural: true } }, items: { fan: 99 } },
    12,
  ],
  ['gives no Movement to whoever has none', { items: { brick: 9 }, attributes: { movement: 0 } }, 0],
])('NS-29: weight %s', (_, sheet, yards) => {
  const table = stocked({ attributes: { carry: 4, movement: 4 }, ...sheet }, { brick: { weight: 2 } });
  expect(table.get('aki').yardsPerTurn).toBe(yards);
});

test('NS-29: a burden shortens a real move, until it is dropped', () => {
  const table = fightOf({ aki: { at: [0, 0], weapons: { maul: { weight: 2 } } } });
  const move = { type: 'move', actor: 'aki', to: [4, 0] };
  expect(table.refused(move).rule).toBe('NS-6');
  expect(table.panel('aki').badges).toEqual([{ label: 'Burdened by 2', rule: 'NS-29' }]);
  table.do({ type: 'drop', actor: 'aki', item: 'maul' });
  table.do(move);
});

test('NS-29: dragging a body halves what a burden leaves', () => {
  const aki = { at: [0, 0], attributes: { movement: 6 }, weapons: { maul: { weight: 2 } } };
  const table = tableOf({ aki, gon: guard({}, { at: [1, 0], hp: 5 }) });
  table.do({ type: 'drag', actor: 'aki', target: 'gon' });
  expect(table.get('aki').yardsPerTurn).toBe(6);
});

test("NS-3: a thrown weapon falls at its target's feet, hit or miss, and can be picked up", () => {
  const table = tableOf(thrower({ count: 2 }));
  for (const dice of [d6(6, 1), d6(1, 6)]) table.do({ ...THROW, ...dice });
  expect([table.get('aki').weapons, piles(table)]).toEqual([{}, [[[3, 0], 2]]]);
  expect(table.refused(THROW).rule).toBe('NS-3');
  table.refused({ type: 'take', actor: 'aki', item: 'star' });
  table.do({ type: 'move', actor: 'aki', to: [2, 0] });
  table.do({ type: 'take', actor: 'aki', item: 'star' });
  table.do(THROW);
  expect(piles(table)).toEqual([[[3, 0], 1]]);
});

test('NS-3: the last one still does all that it does', () => {
  const table = tableOf(thrower({ damage: 4, conditions: ['restrained'] }));
  table.do({ ...THROW, ...d6(6, 1) });
  expect(table.get('gon')).toMatchObject({ hp: 106, conditions: ['restrained'] });
});

test("NS-3: quills and a copy's stars leave nothing to pick up", () => {
  const quills = tableOf(thrower({ natural: true }));
  for (const _ of [1, 2]) quills.do(THROW);
  const table = tableOf(thrower({}, { techniques: { twin: { summon: { copy: true } } } }));
  table.do({ type: 'technique', actor: 'aki', technique: 'twin' });
  table.do({ ...THROW, actor: Object.keys(table.view().characters).find((id) => table.get(id).summoner) });
  expect([piles(quills), piles(table)]).toEqual([[], []]);
});

test('NS-3: anything that one can carry can be tossed as far as Throwing Range', () => {
  const table = fightOf(thrower({}, { keys: ['iron'], weapons: { maul: { weight: 3 } } }));
  const toss = (item, x) => ({ type: 'toss', actor: 'aki', item, to: [x, 1] });
  expect([toss('iron', 5), toss('maul', 1)].map((command) => table.refused(command).rule)).toEqual(['NS-3', 'NS-3']);
  table.do(toss('iron', 4));
  expect(table.get('aki')).toMatchObject({ keys: [], staminaLeft: 2 });
  expect(piles(table)).toEqual([[[4, 1], 1]]);
});

const PICK = { type: 'pick-lock', actor: 'aki', object: 'box' };

test('NS-17: a tool serves as a pick, breaks like one, and is kept on a success', () => {
  const table = stocked({ lockPicks: 1, items: { pin: 2, fan: 1 } }, { pin: { lockPick: true } });
  for (const tool of ['fan', 'saw']) expect(table.refused({ ...PICK, tool }).rule).toBe('NS-17');
  table.do({ ...PICK, tool: 'pin', ...d6(3, 3) });
  expect(table.do({ ...PICK, tool: 'pin', ...d6(4, 3) }).success).toBe(true);
  expect(table.get('aki')).toMatchObject({ lockPicks: 1, items: { pin: 1 } });
});

test('NS-17: with none named, picks go first, then items, and never a weapon', () => {
  const table = stocked(
    { lockPicks: 1, items: { pin: 1 }, weapons: { knife: { lockPick: true } } },
    { pin: { lockPick: true } },
  );
  const left = () => table.do({ ...PICK, ...d6(1, 1) }) && [table.get('aki').lockPicks, table.get('aki').items];
  expect([left(), left()]).toEqual([
    [0, { pin: 1 }],
    [0, {}],
  ]);
  expect(table.refused(PICK).rule).toBe('NS-18');
  table.do(table.panel('aki').offers.find(({ label }) => label.endsWith('with Knife')).command);
});
