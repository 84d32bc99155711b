import { expect, test } from 'vitest';
import { check, fightOf, SPEND, tableOf } from '../testing/table.ts';

const blow = (amount, ...d20) => ({ type: 'damage', target: 'a', amount, dice: { d20 } });

test('NW-32 a blow past the Constitution score that leaves hit points calls for a save', () => {
  const table = tableOf({ a: { hp: 60, actionPoints: 1 } });
  table.do(blow(10));
  table.do({ ...blow(11), answers: SPEND, dice: { d20: [12], d6: [3] } });
  expect(table.get('a').hp).toBe(39);
  table.do(blow(11, 14));
  expect(table.get('a')).toMatchObject({ hp: -1, conditions: ['dying'] });
  table.do(blow(11));
  expect(table.get('a').conditions).toEqual(['dead']);
});

test('house rule massiveDamage turns the save off', () => {
  const table = tableOf({ a: { hp: 60 } }, { houseRules: { massiveDamage: false } });
  table.do(blow(30));
  expect(table.get('a').hp).toBe(30);
});

test('NW-33, fine point: the dying get their turn and bleed, and the dead are skipped', () => {
  const table = fightOf({ b: {}, a: { hp: -8, maxHp: 10 } });
  table.do({ type: 'end-turn', dice: { d20: [19] } });
  expect(table.refused(check({ skill: 'spot' }, 5)).rule).toBe('NW-33');
  table.do({ type: 'end-turn' });
  table.do({ type: 'end-turn', dice: { d20: [19] } });
  expect([table.get('a').conditions, table.view().combat?.turn]).toEqual([['dead'], 'b']);
});

test('fine point: the stable cannot act, and damage makes them dying again', () => {
  const table = tableOf({ a: { hp: -3, maxHp: 10 } });
  table.do({ type: 'pass-round', dice: { d20: [20] } });
  table.do(blow(0));
  expect(table.get('a').conditions).toEqual(['stable']);
  expect(table.refused(check({ skill: 'spot' }, 5)).rule).toBe('NW-33');
  table.do(blow(1));
  expect(table.get('a').conditions).toEqual(['dying']);
});

test('NW-33 healing to 0 leaves the stable disabled', () => {
  const table = tableOf({ a: { hp: -3, maxHp: 10, conditions: ['stable'] } });
  table.do({ type: 'heal', target: 'a', amount: 3 });
  expect(table.get('a').conditions).toEqual(['disabled']);
});

test('NW-33 the Ninja Master can make anyone dead, and take it back', () => {
  const table = fightOf({ b: {}, a: { hp: -2, maxHp: 10 } });
  table.do({ type: 'condition', target: 'a', add: 'dead' });
  table.do({ type: 'heal', target: 'a', amount: 5 });
  table.do({ type: 'end-turn', dice: {} });
  expect(table.get('a')).toMatchObject({ hp: -2, conditions: ['flat-footed', 'dead'] });
  expect(table.view().combat?.turn).toBe('b');
  table.do({ type: 'end-combat' });
  table.do({ type: 'condition', target: 'a', remove: 'dead' });
  expect(table.get('a').conditions).toEqual(['dying']);
});

test('NW-33 the disabled are not shown as out, since they still fight', () => {
  const table = tableOf({ a: { hp: 3 } });
  table.do(blow(3));
  expect(table.get('a')).toMatchObject({ conditions: ['disabled'], health: 'badly hurt' });
  table.do(blow(1));
  expect(table.get('a').health).toBe('out');
});

test.each([
  [-3, true],
  [0, false],
])('a player is offered to search and drag a foe at %i hit points: %s', (hp, offered) => {
  const table = tableOf({ a: { at: [0, 0] }, b: { at: [1, 0], side: 'foes', hp, maxHp: 10 } });
  const ids = table.panel('a', table.player('Ann', 'a')).offers.map(({ id }) => id);
  expect([ids.includes('search:b'), ids.includes('drag:b')]).toEqual([offered, offered]);
});
