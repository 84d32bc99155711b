import { expect, test } from 'vitest';
import { attack, check, tableOf } from '../testing/table.ts';

const change = (ability, by, cause?) => ({ type: 'change-ability', target: 'a', ability, by, cause });

test('NW-6 a modifier rounds down and has no ceiling', () => {
  const table = tableOf({ a: { abilities: { str: 9, dex: 1, con: 45 } } });
  expect(table.get('a')).toMatchObject({ modifiers: { str: -1, dex: -5, con: 17, int: 0 } });
});

test('NW-7 a score stops at 0, which is helpless, or dead for Constitution', () => {
  const table = tableOf({ a: { hp: 30 } });
  table.do(change('wis', -15));
  expect(table.get('a')).toMatchObject({ abilities: { wis: 0 }, conditions: ['helpless'] });
  expect(table.refused(check({ ability: 'str' }, 10)).rule).toBe('NW-7');
  table.do(change('wis', 1));
  table.do(change('con', -10));
  expect(table.get('a').conditions).toEqual(['dead']);
});

test('NW-8 an absent ability fails its checks and skills with no roll, and cannot change', () => {
  const table = tableOf({ a: { abilities: { str: 'none' } } });
  expect(table.do(check({ ability: 'str', dc: 0 }))).toEqual({ success: false });
  expect(table.do(check({ skill: 'climb', take: 20, dc: 0 }))).toEqual({ success: false });
  table.do(change('str', 4));
  expect(table.get('a')).toMatchObject({ abilities: { str: 'none' }, conditions: [] });
});

test('NW-9 without Strength, attacks use Dexterity and damage adds nothing', () => {
  const table = tableOf({ a: { abilities: { str: 'none', dex: 16 } }, b: {} });
  expect(table.do(attack({ d20: [7], d4: [2] })).total).toBe(10);
  expect(table.get('b').hp).toBe(8);
});

test('NW-10 without Dexterity: no moving, no Reflex, and initiative by Intelligence', () => {
  const table = tableOf({ b: {}, a: { at: [0, 0], abilities: { dex: 'none', int: 16 } } });
  expect(table.refused({ type: 'move', actor: 'a', to: [1, 0] }).rule).toBe('NW-10');
  expect(table.do(check({ save: 'ref', dc: 0 })).success).toBe(false);
  table.do({ type: 'start-combat', dice: { d20: [12, 10] } });
  expect(table.view().combat?.turn).toBe('a');
});

test('NW-11 without Constitution: immune to Fortitude effects, drain and massive damage', () => {
  const table = tableOf({ a: { hp: 60, abilities: { con: 'none' } } });
  expect(table.do(check({ save: 'fort', dc: 30 })).success).toBe(true);
  expect(table.do(check({ save: 'fort', dc: 30, tags: ['works-on-objects'] }, 5)).success).toBe(false);
  table.do(change('str', -4, 'drain'));
  table.do(change('dex', -4));
  table.do({ type: 'damage', target: 'a', amount: 40, dice: {} });
  expect(table.get('a')).toMatchObject({ hp: 20, abilities: { str: 10, dex: 6 } });
});

test('NW-12 without Intelligence only saves tagged mind succeed unrolled', () => {
  const table = tableOf({ a: { abilities: { int: 'none' } } });
  expect(table.do(check({ save: 'will', dc: 30, tags: ['mind'] })).success).toBe(true);
  expect(table.do(check({ save: 'will', dc: 30 }, 10)).success).toBe(false);
});

test('NW-13 Wisdom and Charisma are absent together', () => {
  const table = tableOf({ a: {} });
  expect(table.refused({ type: 'set', target: 'a', sheet: { abilities: { cha: 'none' } } }).message).toContain('NW-13');
});

test('NW-14 hit points follow the Constitution modifier, but not a `set`', () => {
  const table = tableOf({ a: { level: 3, hp: 7, maxHp: 20 } });
  table.do(change('con', 4));
  table.do({ type: 'set', target: 'a', sheet: { abilities: { con: 4 } } });
  expect(table.get('a')).toMatchObject({ hp: 13, maxHp: 26 });
});

test.each([
  ['Constitution 0', { hp: 5, abilities: { con: 0 } }],
  ['-10 hit points', { hp: -10, maxHp: 10 }],
])('NW-7 more Constitution does not revive one dead at %s', (_, a) => {
  const table = tableOf({ a });
  table.do(change('con', 4));
  expect(table.get('a').conditions).toEqual(['dead']);
});

test('NW-7 the helpless lose a Dexterity bonus to Defense until the score rises, and keep a penalty', () => {
  const table = tableOf({ a: { abilities: { str: 0, dex: 16 } }, b: { abilities: { dex: 0 } } });
  expect([table.get('a').defense, table.get('b').defense]).toEqual([10, 5]);
  table.do(change('str', 1));
  expect(table.get('a').defense).toBe(13);
});
