import { expect, test } from 'vitest';
import { HIT, MISS, Skirmish, use } from '../testing/table.ts';

const check = (d20, fields = {}) => ({ type: 'check', actor: 'aki', skill: 'lore', dice: { d20 }, ...fields });
const jutsu = { bolt: { cp: 3, damage: '2d6' }, mend: { cp: 1, heal: '1d6', medical: true } };
const caster = (sheet = {}) => new Skirmish({ characters: { aki: { cp: 5, stats: { int: 4 }, jutsu, ...sheet } } });
const cast = (name, target, dice = {}) => ({ type: 'jutsu', actor: 'aki', jutsu: name, targets: [target], dice });

test('TS-18: a check passes on reaching its DC, and with none gives a total', () => {
  const table = caster({ skills: { lore: 2 } });
  expect(table.do(check([10], { bonus: 1, dc: 13 }))).toEqual({ total: 13, success: true });
  expect(table.do(check([10], { dc: 13 })).success).toBe(false);
  expect(table.do(check([10]))).toEqual({ total: 12 });
});

test('TS-18: in an opposed roll the actor rolls first and must be greater', () => {
  const against = { actor: 'foe', skill: 'listen' };
  expect(caster().do(check([10, 10], { against })).success).toBe(false);
  expect(caster().do(check([11, 10], { against }))).toEqual({ total: 11, success: true });
});

test('TS-18: a check costs no action, but waits for its turn unless the GM calls for it', () => {
  const table = new Skirmish().fight();
  expect(table.refused(check([10], { actor: 'foe' })).rule).toBe('C-4');
  table.do({ type: 'call', actors: ['foe'], command: { type: 'check', skill: 'spot' } });
  table.do({ type: 'answer', pending: Object.keys(table.view().pending)[0] });
  expect(table.text()).toContain('Foe, Spot');
  table.do(check([10]));
  expect(table.do(use('kunai', { d20: MISS })).total).toBe(4);
});

test('TS-19: a medical jutsu needs Heal', () => {
  expect(caster().refused(cast('mend', 'aki')).rule).toBe('TS-19');
  const table = caster({ hp: 5, maxHp: 20, skills: { heal: 1 } });
  table.do(cast('mend', 'aki', { d6: [4] }));
  expect(table.get('aki')).toMatchObject({ hp: 9, cp: 4 });
});

test('TS-19: a damaging jutsu is an attack by Int, for its CP and an action', () => {
  const table = caster().fight();
  expect(table.do(cast('bolt', 'foe', { d20: HIT, d6: [2, 3] }))).toEqual({ total: 19, success: true });
  expect(table.get('foe').hp).toBe(35);
  expect(table.refused(cast('bolt', 'foe')).rule).toBe('TS-5');
  table.endTurns(2);
  expect(table.refused(cast('bolt', 'foe')).message).toContain('costs 3 CP');
  expect(table.refused(cast('gale', 'foe')).code).toBe('invalid');
});
