import { expect, test } from 'vitest';
import { approachOf } from '../../../engine/preview/approach.ts';
import { tablePanelOf } from '../../../engine/preview/panel.ts';
import { fightOf, guard, tableOf } from '../testing/table.ts';

const runner = { at: [0, 0], attributes: { movement: 5 } };
const move = (x: number, run = false) => ({ type: 'move', actor: 'aki', to: [x, 0], run });
const walled = { width: 12, height: 4, walls: [[2, 0, 2, 4]] };

test('NS-1: Stamina is not borrowed, and refills as the next melee starts', () => {
  const table = fightOf({ aki: { attributes: { stamina: 1 } }, gon: {} });
  const grab = { type: 'act', actor: 'aki', text: 'grabs the rope' };
  table.do(grab);
  expect(table.refused(grab).rule).toBe('NS-1');
  table.do({ ...grab, force: true });
  table.do({ type: 'end-turn' });
  expect(table.get('aki').staminaLeft).toBe(0);
  table.do({ type: 'end-turn' });
  expect(table.get('aki').staminaLeft).toBe(1);
});

test('NS-2: everyone acts once in a round', () => {
  const table = fightOf({ aki: {}, gon: {} });
  table.do({ type: 'end-turn' });
  expect(table.view().combat).toEqual({ round: 1, turn: 'gon' });
  table.do({ type: 'end-turn' });
  expect(table.view().combat).toEqual({ round: 2, turn: 'aki' });
});

test.each([
  ['NS-5: a group keeps its fastest pace', 'fastest', 5],
  ['groupPace: or its slowest', 'slowest', 3],
])('%s', (_title, groupPace, total) => {
  const table = tableOf({ aki: runner, gon: {} }, { houseRules: { groupPace } });
  expect(table.do({ type: 'travel', actors: ['aki', 'gon'] }).total).toBe(total);
});

test('NS-5: in General Movement the party follows whoever the GM moves, and players wait', () => {
  const table = tableOf({ aki: runner, gon: { at: [0, 1] }, oni: guard({}, { at: [0, 2] }) });
  const seat = table.player('Pat', 'aki');
  table.do({ type: 'switch-movement', movement: 'general' });
  expect(table.refused(move(3), seat).rule).toBe('NS-5');
  table.do(move(9));
  expect(table.get('aki').at).toEqual([5, 0]);
  table.do(move(9));
  const [x = 0, y = 0] = table.get('gon').at ?? [];
  expect([table.get('aki').at, Math.hypot(x - 9, y), table.get('oni').at]).toEqual([[9, 0], 1, [0, 2]]);
  table.do({ type: 'switch-movement', movement: 'individual' });
  table.do(move(30), seat);
  expect(table.get('gon').at).toEqual([x, y]);
});

test('NS-5: one move takes nobody further than the pace, and the GM is offered the next', () => {
  const table = tableOf({
    aki: { at: [8, 0], attributes: { movement: 4 } },
    gon: { at: [0, 0], attributes: { movement: 1 } },
  });
  const onward = () => tablePanelOf(table.table, 'gm').offers.find(({ id }) => id === 'go-on')?.command;
  const xs = () => ['aki', 'gon'].map((id) => table.get(id).at[0]);
  table.do({ type: 'travel', actors: ['aki', 'gon'], to: [16, 0] });
  expect(xs()).toEqual([12, 4]);
  table.do(onward());
  expect(xs()).toEqual([16, 8]);
  for (let moves = 0; moves < 3 && onward(); moves++) table.do(onward());
  expect([table.get('aki').at, onward()]).toEqual([[16, 0], undefined]);
  table.do({ type: 'travel', actors: ['aki', 'gon'], to: [60, 0], force: true });
  expect(table.get('aki').at).toEqual([60, 0]);
});

test('NS-5: a group is not led through walls, or in combat', () => {
  const travel = { type: 'travel', actors: ['aki'], to: [5, 0] };
  expect(tableOf({ aki: runner }, { map: walled }).refused(travel).rule).toBe('C-10');
  expect(fightOf({ aki: runner }).refused(travel).rule).toBe('NS-5');
});

test('NS-6: a move spends whole points of Stamina, and is free outside combat', () => {
  const table = fightOf({ aki: runner });
  table.do(move(6));
  expect(table.get('aki')).toMatchObject({ staminaLeft: 1, yardsPerTurn: 15 });
  expect(table.refused(move(12)).rule).toBe('NS-6');
  table.do({ type: 'end-combat' });
  table.do(move(100));
  expect(table.get('aki').staminaLeft).toBe(3);
});

test('NS-6: with no Movement nobody moves in combat', () => {
  expect(fightOf({ aki: { at: [0, 0], attributes: { movement: 0 } } }).refused(move(1)).rule).toBe('NS-6');
});

test('NS-7: running adds half of Movement to each Stamina, and ends hiding', () => {
  const table = fightOf({ aki: { ...runner, conditions: ['hidden'] } });
  table.refused(move(22, true));
  table.do(move(21, true));
  expect(table.get('aki')).toMatchObject({ staminaLeft: 0, conditions: [] });
});

test('runBonus: per-melee adds it once, however the run is split', () => {
  const table = fightOf({ aki: runner }, { houseRules: { runBonus: 'per-melee' } });
  table.refused(move(18, true));
  table.do(move(7, true));
  table.refused(move(18, true));
  table.do(move(17, true));
  table.do({ type: 'end-turn' });
  table.do(move(34, true));
  expect(table.get('aki').staminaLeft).toBe(0);
});

test("NS-8: a Free Movement costs nothing, in one's own melee", () => {
  const table = fightOf({ aki: { attributes: { stamina: 0 } }, gon: {} });
  table.do({ type: 'free-move', actor: 'aki', text: 'drops the rope' });
  expect(table.text()).toContain('drops the rope');
  expect(table.refused({ type: 'free-move', actor: 'gon', text: 'glances' }).rule).toBe('C-4');
});

test('NS-9: a jump comes out of Movement, for 1 Stamina', () => {
  const table = fightOf({ aki: runner });
  const jump = { type: 'jump', actor: 'aki' };
  expect(table.do({ ...jump, yards: 5 }).total).toBe(0);
  expect(table.refused({ ...jump, yards: 6 }).rule).toBe('NS-9');
  table.refused({ ...jump, yards: 1, to: [6, 0] });
  expect(table.do({ ...jump, yards: 1, run: true, to: [6, 0] }).total).toBe(1);
  expect(table.get('aki')).toMatchObject({ staminaLeft: 1, at: [6, 0] });
});

test('NS-10: a climb must beat the d4, and a win crosses the wall', () => {
  const table = fightOf({ aki: { at: [1, 0] } }, { map: walled });
  const climb = { type: 'climb', actor: 'aki', to: [2, 0] };
  table.refused({ ...climb, to: [9, 0] });
  expect(table.do({ ...climb, dice: { d6: [4], d4: [4] } }).success).toBe(false);
  expect(table.get('aki').at).toEqual([1, 0]);
  expect(table.do({ ...climb, dice: { d6: [2], d4: [1] } })).toEqual({ total: 2, success: true });
  expect(table.get('aki')).toMatchObject({ at: [2, 0], staminaLeft: 1 });
});

test("climbable: a player's climb over a wall is put to the GM, and a no costs nothing", () => {
  const table = fightOf({ aki: { at: [1, 0] } }, { map: walled, live: true });
  const { pending } = table.do({ type: 'climb', actor: 'aki', to: [2, 0] }, table.player('Pat', 'aki'));
  table.do({ type: 'answer', pending: pending?.id, value: false });
  expect(table.get('aki')).toMatchObject({ at: [1, 0], staminaLeft: 3 });
});

test('NS-6: a walk that takes the last Stamina is not said to lead to an attack', () => {
  const attack = { type: 'attack', actor: 'aki', target: 'gon', weapon: 'tanto' };
  const approach = (stamina: number) => {
    const aki = { at: [0, 0], attributes: { stamina, movement: 4 }, weapons: { tanto: {} } };
    return approachOf(fightOf({ aki, gon: guard({}, { at: [3, 0] }) }).table, 'gm', attack, 'gon');
  };
  expect(approach(2)).toMatchObject({ move: { to: [2, 0] }, arrives: true });
  expect(approach(1)).toMatchObject({ move: { to: [2, 0] }, arrives: false, spent: { rule: 'NS-1' } });
});
