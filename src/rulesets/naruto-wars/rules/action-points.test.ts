import { expect, test } from 'vitest';
import { attack, check, fightOf, SPEND, sentTo, tableOf } from '../testing/table.ts';

const save = { save: 'will', answers: SPEND, dice: { d20: [10], d6: [2, 3, 6] } };
const surge = { type: 'use-feature', actor: 'a', feature: 'surge' };
const talented = { actionPoints: 3, features: { surge: { actionPoint: true } } };

test('NW-15 a point adds a d6 that can turn a miss into a hit', () => {
  const table = tableOf({ a: { actionPoints: 1 }, b: {} });
  expect(table.do(attack({ d20: [7], d6: [3], d4: [1] }, { answers: SPEND }))).toEqual({ total: 10, success: true });
  expect(table.get('a').actionPoints).toBe(0);
});

test('NW-16 a held attack looks the same to its player whether it hits or misses', () => {
  const [easy, hard] = [-30, 30].map((defenseBonus) => {
    const table = tableOf({ a: { actionPoints: 1 }, b: { side: 'foes', defenseBonus } }, { live: true });
    const seat = table.player('Aki', 'a');
    expect(table.do({ type: 'attack', actor: 'a', target: 'b' }, seat).pending).toBeDefined();
    return sentTo(table, seat);
  });
  expect(easy).toContain('Spend');
  expect(easy).toBe(hard);
});

test("NW-16 a called check's number stays secret before and after, even on a tie", () => {
  const [tied, easy] = [12, 3].map((dc) => {
    const table = tableOf({ a: { actionPoints: 1 } }, { live: true });
    const seat = table.player('Aki', 'a');
    table.do({ type: 'call', actors: ['a'], command: { type: 'check', skill: 'spot', dc } });
    const [pending] = Object.keys(table.view(seat).pending);
    table.do({ type: 'answer', pending, dice: { d20: [12] } });
    const held = sentTo(table, seat);
    table.do({ type: 'answer', pending, value: false }, seat);
    expect(table.text()).toContain(`= 12 against ${dc}: success`);
    return held + sentTo(table, seat);
  });
  expect(tied).toBe(easy);
});

test("NW-16 an opponent decides without seeing the actor's total", () => {
  const [low, high] = [2, 19].map((face) => {
    const table = tableOf({ a: { side: 'foes' }, b: { actionPoints: 1 } }, { live: true });
    const seat = table.player('Ben', 'b');
    table.do(check({ skill: 'hide', against: { actor: 'b', skill: 'spot' } }, face, 10));
    const held = sentTo(table, seat);
    table.do({ type: 'answer', pending: Object.keys(table.view(seat).pending)[0] }, seat);
    expect(table.text(seat)).toContain(`Hide check: ${face}`);
    return held;
  });
  expect(low).toBe(high);
});

test('NW-16 no point is offered on initiative or a reputation check', () => {
  const table = tableOf({ a: { actionPoints: 1 }, b: { actionPoints: 1 } }, { live: true });
  expect(table.do({ type: 'reputation', actor: 'a', observer: 'b' }).pending).toBeUndefined();
  expect(table.do({ type: 'start-combat' }).pending).toBeUndefined();
});

test.each([
  [7, 12],
  [8, 13],
  [14, 13],
  [15, 16],
])('NW-17 at level %i the best die makes %i', (level, total) => {
  expect(tableOf({ a: { level, actionPoints: 1 } }).do(check(save)).total).toBe(total);
});

test('NW-18 no point when taking 10', () => {
  expect(tableOf({ a: talented }).do(check({ skill: 'search', take: 10, answers: SPEND })).total).toBe(10);
});

test("NW-19 a point pays for a talent, on one's own turn", () => {
  const table = fightOf({ b: {}, a: { ...talented, actionPoints: 1 } });
  expect(table.refused(surge).rule).toBe('C-4');
  table.do({ type: 'end-turn' });
  table.do({ ...surge, dice: {} });
  expect(table.refused(surge).rule).toBe('NW-19');
  table.do({ ...surge, force: true });
  expect(table.get('a').actionPoints).toBe(0);
});

test('NW-20 one point a round over both uses, and a new fight starts afresh', () => {
  const table = fightOf({ a: talented });
  expect(table.do(check(save)).total).toBe(12);
  expect(table.refused(surge).rule).toBe('NW-20');
  expect(table.do(check(save)).total).toBe(10);
  table.do({ type: 'end-combat' });
  table.do({ type: 'start-combat' });
  expect(table.do(check(save)).total).toBe(12);
  table.do({ type: 'end-turn' });
  expect(table.do(check(save)).total).toBe(12);
});

test('NW-20 outside combat it is one point a command', () => {
  const table = tableOf({ a: { hp: 40, actionPoints: 3, jutsu: { blast: { save: 'ref', dc: 30, damage: 15 } } } });
  const blast = { type: 'jutsu', actor: 'a', jutsu: 'blast', target: 'a', answers: { 'action-point': [true, true] } };
  table.do({ ...blast, dice: { d20: [2, 15], d6: [1, 1] } });
  expect(table.get('a').actionPoints).toBe(2);
  expect(table.do(check(save)).total).toBe(12);
});

test("fine point: a threat's second roll is offered no point and inherits none", () => {
  const table = tableOf({ a: { actionPoints: 2 }, b: {} });
  table.do(attack({ d20: [20, 9], d6: [6, 6], d4: [3] }, { answers: { 'action-point': [true, true] } }));
  expect([table.get('a').actionPoints, table.get('b').hp]).toEqual([1, 7]);
});

test('NW-15 a point can be spent on looking closely', () => {
  const table = tableOf({ a: { actionPoints: 1 }, b: { side: 'foes' } });
  const look = { type: 'see-through', actor: 'a', target: 'b', dice: { d20: [10], d6: [4] }, answers: SPEND };
  expect(table.do(look).total).toBe(14);
});
