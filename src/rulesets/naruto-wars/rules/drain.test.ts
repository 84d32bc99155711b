import { expect, test } from 'vitest';
import { attack, check, fightOf, sentTo, tableOf } from '../testing/table.ts';

const change = (ability, by, cause?) => ({ type: 'change-ability', target: 'a', ability, by, cause });
const drain = (levels?: number) => ({ type: 'energy-drain', target: 'a', levels });
const rest = { type: 'rest', actor: 'a' };

test('NW-35 a rest gives back a point of damage to each score, and nothing else', () => {
  const table = tableOf({ a: { level: 2 } });
  for (const step of [change('str', -2, 'damage'), change('str', -3, 'drain'), change('dex', -1, 'damage')])
    table.do(step);
  for (const step of [change('wis', -2, 'drain'), change('cha', -2), drain(), rest]) table.do(step);
  expect(table.get('a')).toMatchObject({ abilities: { str: 6, dex: 10, wis: 8, cha: 8 }, negativeLevels: 1 });
  table.do(rest);
  table.do(rest);
  expect(table.get('a').abilities).toMatchObject({ str: 7, dex: 10 });
  expect(table.get('a').abilityDamage).toBeUndefined();
});

test('NW-35 only points that were lost come back, and none twice', () => {
  const table = tableOf({ a: { abilities: { str: 2 } } });
  for (const step of [change('str', -9, 'damage'), change('str', 1, 'damage'), rest, rest]) table.do(step);
  expect(table.get('a').abilities).toMatchObject({ str: 2 });
});

test('NW-35, NW-14 hit points follow Constitution back up', () => {
  const table = tableOf({ a: { level: 3, hp: 20 } });
  table.do(change('con', -1, 'damage'));
  expect(table.get('a')).toMatchObject({ hp: 17, maxHp: 17 });
  table.do(rest);
  expect(table.get('a')).toMatchObject({ hp: 20, maxHp: 20 });
});

test('NW-35 the helpless are offered a rest, with no chakra too', () => {
  const table = tableOf({ a: {} });
  const offer = () => table.panel('a').offers.find(({ id }) => id === 'rest');
  expect(offer()).toBeUndefined();
  table.do(change('dex', -10, 'damage'));
  expect(offer()).toMatchObject({ hint: 'mends ability damage', blocked: undefined });
  table.do(rest);
  expect(table.get('a')).toMatchObject({ abilities: { dex: 1 }, conditions: [] });
});

test('NW-35 the dead, the dying and those in a fight do not rest', () => {
  const a = { abilities: { str: 0 }, abilityDamage: { str: 4 } };
  expect(tableOf({ a: { ...a, conditions: ['dead'] } }).refused(rest).rule).toBe('C-2');
  expect(tableOf({ a: { ...a, hp: -2, maxHp: 9 } }).refused(rest).rule).toBe('NW-33');
  expect(fightOf({ a }).refused(rest).rule).toBe('E-15');
});

test('NW-35 each negative level is -1 on attacks, saves and checks, and on nothing else', () => {
  const table = tableOf({ a: { level: 5 }, b: {} });
  table.do(drain(2));
  expect(table.do(attack({ d20: [12], d4: [3] })).total).toBe(10);
  expect([table.get('b').hp, table.get('a').defense]).toEqual([7, 10]);
  const kinds = [{ save: 'will' }, { skill: 'hide' }, { ability: 'str' }, { level: true }];
  expect(kinds.map((kind) => table.do(check(kind, 10)).total)).toEqual([8, 8, 8, 13]);
  expect(table.do({ type: 'reputation', actor: 'b', observer: 'a', dice: { d20: [10] } }).total).toBe(8);
  expect(table.text()).toContain('Negative levels');
  table.do(drain(-5));
  expect(table.do(check({ level: true }, 10)).total).toBe(15);
});

test('NW-35 as many negative levels as levels kill, and lifting them revives nobody', () => {
  const table = tableOf({ a: { level: 2 } });
  table.do(drain());
  expect(table.get('a').conditions).toEqual([]);
  table.do(drain());
  expect(table.get('a').conditions).toEqual(['dead']);
  table.do(drain(-2));
  expect(table.get('a').conditions).toEqual(['dead']);
  expect(table.refused(drain(0)).code).toBe('invalid');
});

const sapping = { abilityDamage: { ability: 'str', amount: '1d6' }, energyDrain: 1 };
const foe = { side: 'foes', level: 7 };

test('NW-35 a jutsu saps those who fail their save, with one roll, and NW-11 spares the unliving', () => {
  const a = { jutsu: { chill: { ...sapping, targets: 3, save: 'will', dc: 10 } } };
  const table = tableOf({ a, b: foe, c: foe, d: { ...foe, abilities: { con: 'none' } } });
  const ann = table.player('Ann', 'a');
  table.do({ type: 'jutsu', actor: 'a', jutsu: 'chill', targets: ['b', 'c', 'd'], dice: { d20: [9, 10, 1], d6: [4] } });
  expect(table.get('b')).toMatchObject({ abilities: { str: 6 }, abilityDamage: { str: 4 }, negativeLevels: 1 });
  for (const id of ['c', 'd']) {
    expect(table.get(id).abilities).toMatchObject({ str: 10 });
    expect(table.get(id).negativeLevels).toBeUndefined();
  }
  expect(sentTo(table, ann)).not.toMatch(/level 7|→ 6/);
});

test('NW-35 a weapon saps on a hit, and what it drains does not come back', () => {
  const fang = { damage: 1, abilityDamage: { ability: 'dex', amount: 2, drain: true } };
  const table = tableOf({ a: { weapons: { fang } }, b: foe });
  table.do(attack({ d20: [2] }, { weapon: 'fang' }));
  table.do(attack({ d20: [15] }, { weapon: 'fang' }));
  table.do({ type: 'rest', actor: 'b' });
  expect(table.get('b')).toMatchObject({ hp: 9, abilities: { dex: 8 } });
});

test('NW-35 is cited by the attacks and saves that negative levels lower', () => {
  const table = tableOf({ a: { level: 3, hp: 40 }, b: { side: 'foes' } });
  table.do(drain());
  table.do({ type: 'attack', actor: 'a', target: 'b', dice: { d20: [2] } });
  table.do({ type: 'damage', target: 'a', amount: 15, dice: { d20: [19] } });
  const rolls = table.log().flatMap(({ lines }) => lines.filter(({ roll }) => roll));
  expect(rolls.map(({ rule }) => rule)).toEqual(['NW-35', 'NW-35']);
});

test('NW-14 hit points follow a Constitution that a level or a reward raises', () => {
  const table = tableOf({ aki: { level: 3, hp: 20, maxHp: 24, abilities: { con: 13 } } });
  const advancement = { ability: { raise: ['abilities'] } };
  table.do({ type: 'put-pack', pack: 'levels', name: 'Levels', entries: { advancement } });
  table.do({ type: 'grant-level', targets: ['aki'], choose: true });
  table.do({ type: 'advance', actor: 'aki', choices: { ability: ['abilities.con'] }, dice: { d8: [5] } });
  expect(table.get('aki')).toMatchObject({ level: 4, hp: 30, maxHp: 34 });
  table.do({
    type: 'put-note',
    note: 'tonic',
    fields: { kind: 'reward', title: 'Tonic', prize: { add: { 'abilities.con': 2 } } },
  });
  table.do({ type: 'give-reward', note: 'tonic', targets: ['aki'] });
  expect(table.get('aki')).toMatchObject({ hp: 34, maxHp: 38 });
  expect(table.text()).toContain('hit points now 34 of 38');
});

test('E-2: a jutsu that saps and heals is a drain', () => {
  const a = { hp: 5, maxHp: 20, jutsu: { leech: { energyDrain: 1, heal: 3 } } };
  const table = tableOf({ a, b: { side: 'foes', level: 3, hp: 5, maxHp: 20 } });
  table.do({ type: 'jutsu', actor: 'a', jutsu: 'leech', target: 'b' });
  expect([table.get('a').hp, table.get('b').hp]).toEqual([8, 5]);
});

test('E-7: a weapon saps no barrier', () => {
  const weapons = { fang: { damage: 1, abilityDamage: { ability: 'str', amount: '1d4' } } };
  const b = { side: 'foes', at: [5, 0], jutsu: { wall: { barrier: { length: 5, hp: 9 } } } };
  const table = tableOf({ a: { at: [2, 0], weapons }, b }, { map: { width: 8, height: 1 } });
  table.do({ type: 'jutsu', actor: 'b', jutsu: 'wall', aim: [2, 0] });
  const [barrier] = Object.keys(table.view().terrain);
  table.do({ type: 'attack-barrier', actor: 'a', barrier, with: 'fang', dice: { d20: [15] } });
  expect(table.text()).toContain('(8 of 9 left)');
  expect(table.text()).not.toContain('loses');
});
