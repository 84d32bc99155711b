import { expect, test } from 'vitest';
import { attack, check, fightOf, tableOf } from '../testing/table.ts';

const automaton = { side: 'foes', abilities: { int: 'none' } };
const cast = (fields) => ({ type: 'jutsu', actor: 'a', jutsu: 'art', dice: {}, ...fields });
const mental = (art) => ({ jutsu: { art: { tags: ['mind'], ...art } } });

test('NW-9 without Strength nothing is opened, taken or accepted', () => {
  const map = { width: 4, height: 4, doors: [{ id: 'gate', from: [1, 0], to: [1, 1] }] };
  const b = { at: [0, 1], gear: { rope: { count: 2 } } };
  const table = tableOf({ a: { at: [0, 0], abilities: { str: 'none' } }, b }, { map });
  table.do({ type: 'drop', actor: 'b', item: 'rope' });
  const tries = [
    { type: 'door', actor: 'a', door: 'gate', state: 'open' },
    { type: 'take', actor: 'a' },
    { type: 'give', actor: 'b', target: 'a', item: 'rope' },
  ];
  expect(tries.map((command) => table.refused(command).rule)).toEqual(['NW-9', 'NW-9', 'NW-9']);
  expect(table.do({ ...tries[0], force: true }).success).toBe(true);
});

test('NW-10 without Dexterity there is no stepping by jutsu either', () => {
  const table = tableOf({ a: { at: [0, 0], abilities: { dex: 'none' }, jutsu: { art: { teleport: 30 } } } });
  expect(table.refused(cast({ aim: [2, 0] })).message).toContain('No Dexterity');
});

test.each([
  ['no roll', {}],
  ['a save', { save: 'will', half: true }],
  ['an attack roll', { attack: 'ranged' }],
])('NW-12 a jutsu tagged mind with %s is paid for, and does nothing to an automaton', (_, how) => {
  const a = { chakra: 3, ...mental({ chakra: 2, damage: '1d6', condition: 'charmed', ...how }) };
  const table = tableOf({ a, b: automaton });
  table.do(cast({ target: 'b' }));
  expect(table.get('b')).toMatchObject({ hp: 10, conditions: [] });
  expect(table.get('a').chakra).toBe(1);
});

test('NW-12 morale passes an automaton by, its own too, and reaches the rest', () => {
  const a = { ...mental({ targets: 2, bonus: { defense: 2 } }), abilities: { int: 'none' } };
  const table = tableOf({ a, b: {} });
  table.do(cast({}));
  table.do(cast({ targets: ['a', 'b'] }));
  expect([table.get('a').defense, table.get('b').defense]).toEqual([10, 12]);
});

test('NW-12 holds for a zone, a weapon and a check', () => {
  const weapons = { bell: { damage: 3, tags: ['mind'] } };
  const a = { at: [0, 0], weapons, ...mental({ zone: { size: 5, damage: 2, conditions: ['lost'] } }) };
  const table = tableOf({ a, b: { ...automaton, at: [1, 0] }, c: { at: [1, 1] } });
  table.do(attack({ d20: [15] }, { weapon: 'bell' }));
  expect(table.do(check({ skill: 'intimidate', toward: 'b', dc: 0, tags: ['mind'] }))).toEqual({ success: false });
  table.do(cast({ aim: [4, 0] }));
  table.do({ type: 'move', actor: 'b', to: [4, 0] });
  table.do({ type: 'move', actor: 'c', to: [4, 1] });
  expect(table.get('b')).toMatchObject({ hp: 10, conditions: [] });
  expect(table.get('c')).toMatchObject({ hp: 8, conditions: ['lost'] });
});

test('NW-13 an object neither moves nor acts, but saves, is hurt and passes its turn', () => {
  const a = { at: [0, 0], abilities: { wis: 'none', cha: 'none' }, jutsu: { art: { self: true } } };
  const table = fightOf({ a, b: { at: [1, 0] } });
  const tries = [{ type: 'move', actor: 'a', to: [0, 1] }, attack({}), cast({}), check({ ability: 'str' })];
  expect(tries.map((command) => table.refused(command).rule)).toEqual(Array(4).fill('NW-13'));
  expect(table.panel('a').bands).toEqual([]);
  expect(table.do(check({ ability: 'wis', dc: 0 }))).toEqual({ success: false });
  expect(table.do(check({ save: 'fort', dc: 10 }, 10)).success).toBe(true);
  table.do({ type: 'end-turn' });
  table.do(attack({ d20: [15], d4: [2] }, { actor: 'b', target: 'a' }));
  expect(table.get('a').hp).toBe(8);
});

test('NW-8: with no Dexterity, sneaking fails with no roll', () => {
  const table = tableOf({ a: { abilities: { dex: 'none' } }, b: { side: 'foes' } });
  expect(table.do({ type: 'sneak', actor: 'a', watchers: ['b'] })).toMatchObject({ success: false });
});
