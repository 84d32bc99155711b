import { expect, test } from 'vitest';
import { condition, HIT, Skirmish, use } from '../testing/table.ts';

const resist = (face: number, fields = {}) => ({ type: 'resist', actor: 'foe', dice: { d20: [face] }, ...fields });
const hexes = {
  dream: { conditions: ['stun-mental'], rounds: 3 },
  cork: { conditions: ['seal-chakra'], rounds: 3 },
};
const jutsu = {
  flame: { damage: 1, damageType: 'fire' },
  coals: { zone: { size: 5, damage: 1, damageType: 'Fire' } },
  mist: { element: 'water', zone: { size: 5, obscures: true } },
  frost: { damage: 1, damageType: 'ice' },
  punch: { damage: 1 },
  fade: { hideRounds: 2 },
  swap: { negate: true },
  stance: { bonus: { attack: 1 }, upkeep: { cost: 1 } },
};
const skirmish = (stats = {}) => new Skirmish({ characters: { aki: { jutsu: hexes }, foe: { jutsu, cp: 5, stats } } });
const hex = (id: string) => ({ type: 'jutsu', actor: 'aki', jutsu: id, target: 'foe', dice: { d20: HIT } });
const cast = (id: string) => ({ type: 'jutsu', actor: 'foe', jutsu: id, target: 'aki' });

test.each([
  ['stun-mental', ['int', 'wis', 'cha']],
  ['seal-elemental', ['con', 'wis', 'cha']],
  ['seal-chakra', ['con', 'wis', 'cha']],
])('TS-28, TS-29: %s is resisted with %j', (name, resisting) => {
  for (const stat of ['str', 'dex', 'con', 'int', 'wis', 'cha']) {
    const table = skirmish({ [stat]: 3 });
    table.do(condition('foe', name));
    expect(table.do(resist(7)).success).toBe(resisting.includes(stat));
    expect(table.has('foe', name)).toBe(!resisting.includes(stat));
  }
});

test('TS-28: a mental stun is a stun, which no hit ends', () => {
  const table = skirmish();
  table.do(hex('dream'));
  expect(table.refused(cast('punch')).rule).toBe('TS-17');
  table.do(use('kunai', { d20: HIT, d4: [1] }));
  table.do(use('ninja-wire', { d20: HIT }));
  expect(table.get('foe').conditions).toEqual(['stun-mental']);
});

test('TS-29: an elemental seal stops only what is elemental', () => {
  const table = skirmish();
  table.do({ type: 'put-pack', pack: 'p', name: 'P', entries: { elements: { ice: { beats: 'fire' } } } });
  table.do(condition('foe', 'seal-elemental'));
  for (const id of ['flame', 'coals', 'mist', 'frost']) expect(table.refused(cast(id)).rule).toBe('TS-29');
  table.do(cast('punch'));
  table.do({ ...use('explosive-tag'), actor: 'foe', targets: ['aki'] });
});

test('TS-29: a chakra seal stops every use of chakra, but not what is kept up, or tools', () => {
  const table = skirmish();
  table.do({ type: 'jutsu', actor: 'foe', jutsu: 'stance' });
  table.do(hex('cork'));
  for (const command of [
    cast('punch'),
    { type: 'hide', actor: 'foe', jutsu: 'fade' },
    { type: 'disguise', actor: 'foe' },
  ])
    expect(table.refused(command).rule).toBe('TS-29');
  table.do(use('kunai', { d20: HIT, d4: [1] }, { answers: { counter: ['swap'] } }));
  table.do({ type: 'pass-round' });
  expect(table.get('foe')).toMatchObject({ hp: 39, cp: 4, conditions: ['Stance', 'seal-chakra'] });
  table.do({ ...use('kunai'), actor: 'foe', targets: ['aki'] });
});

test('TS-29: the number falls by 1 a round, with one try a turn that costs no action', () => {
  const table = skirmish().fight();
  table.do(hex('cork'));
  table.endTurns(1);
  expect(table.do(resist(14)).success).toBe(false);
  expect(table.refused(resist(20)).rule).toBe('TS-29');
  table.endTurns(2);
  expect(table.panel('foe').offers).toContainEqual(
    expect.objectContaining({ label: 'Resist the chakra seal', hint: '+0 to reach 14' }),
  );
  expect(table.do(resist(14)).success).toBe(true);
  table.do(cast('punch'));
  table.endTurns(1);
  table.do(use('ninja-wire', { d20: HIT }));
  expect(table.has('foe', 'stun-physical')).toBe(true);
});

test('TS-29: a stun and each seal have a try of their own, the stun first unless one is named', () => {
  const table = skirmish().fight('foe', 'aki');
  for (const name of ['seal-elemental', 'seal-chakra', 'stun-neural']) table.do(condition('foe', name));
  expect(table.refused(resist(20, { condition: 'smoke' })).code).toBe('rule');
  table.do(resist(20));
  table.do(resist(1, { condition: 'Elemental seal' }));
  table.do(resist(20));
  expect(table.get('foe').conditions).toEqual(['seal-elemental']);
  expect(table.refused(resist(20)).rule).toBe('TS-29');
});
