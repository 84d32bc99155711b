import { expect, test } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Scripted } from '../../engine/testing/scripted.ts';
import { tableOf } from '../testing/fights.ts';
import { actionOdds } from './action-odds.ts';
import { heldOdds } from './held-odds.ts';

const near = (value: number) => expect.closeTo(value, 14);
const sides = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const meanOver = (count: number, of: (face: number) => number) =>
  sides(count).reduce((sum, face) => sum + of(face), 0) / count;
const foes = (count: number, sheet: Fields = {}) =>
  Object.fromEntries(sides(count).map((n) => [`g${n}`, { side: 'foes', ...sheet }]));

async function exact({ table }: Scripted, command: Fields, seat = GM) {
  const odds = await actionOdds(table, seat, { actor: 'a', ...command });
  expect(odds.samples).toBeUndefined();
  return odds;
}

test('an attack counts its critical hits, and what an action point would add', async () => {
  const a = { actionPoints: 1, weapons: { tanto: { damage: '1d4' } } };
  const table = tableOf('naruto-wars', { characters: { a, ...foes(1, { hp: 30, defenseBonus: 5 }) } });
  expect(await exact(table, { type: 'attack', target: 'g1', weapon: 'tanto' })).toMatchObject({
    success: 0.3,
    targets: [{ id: 'g1', damage: near(2.5 * (0.3 + 0.05 * 0.3)), out: 0 }],
    boosted: { success: 57 / 120 },
  });
});

test('a point on a save against their own blast is not counted as adding to it', async () => {
  const a = { actionPoints: 1, jutsu: { blast: { area: 'radius', size: 5, save: 'ref', dc: 11, damage: 1 } } };
  const odds = await exact(tableOf('naruto-wars', { characters: { a } }), {
    type: 'jutsu',
    jutsu: 'blast',
    target: 'a',
  });
  expect([odds.success, odds.boosted]).toEqual([0.5, undefined]);
});

test("ER-15's full, half and none, for each target", async () => {
  const a = { techniques: { ember: { damage: '3d6', save: 'dex' } } };
  const table = tableOf('eighteen-rules', { characters: { a, ...foes(12, { ac: 14 }) }, houseRules: { dcBase: 8 } });
  const { targets } = await exact(table, { type: 'technique', technique: 'ember', targets: Object.keys(foes(12)) });
  const [hit, fail] = [6 / 20, 9 / 20];
  const [full, half] = [hit * fail, hit * (1 - fail) + (1 - hit) * fail];
  expect(targets).toHaveLength(12);
  expect(targets?.[3]).toMatchObject({
    outcomes: { full: near(full), half: near(half), none: near(1 - full - half) },
    damage: near(full * 10.5 + half * 5),
  });
});

test.each(sides(5))('a volley of %i', async (count) => {
  const table = tableOf('tools-and-skills', { characters: { a: { tools: { kunai: 5 } }, ...foes(1) } });
  const hits = ((20 - count) * (21 - count)) / 800;
  const criticals = (20 - count) / 400;
  expect(await exact(table, { type: 'use-tool', tool: 'kunai', count, target: 'g1' })).toMatchObject({
    success: hits,
    targets: [{ damage: near((hits + criticals) * 2.5 * count) }],
  });
});

test('a player knows the odds of a lock', async () => {
  const table = tableOf('ninja-vs-samurai', {
    characters: { a: { lockPicks: 1 } },
    objects: { chest: { lock: 'hard' } },
  });
  const odds = await exact(table, { type: 'pick-lock', object: 'chest' }, table.player('Ann', 'a'));
  expect(odds.success).toEqual(10 / 36);
});

test.each([1, 8, 12, 100])('sneaking past %i watchers', async (count) => {
  const table = tableOf('ninja-vs-samurai', { characters: { a: {}, ...foes(count) } });
  const { success = 0 } = await exact(table, { type: 'sneak', watchers: Object.keys(foes(count)) });
  expect(success / meanOver(6, (face) => ((face - 1) / 6) ** count)).toEqual(near(1));
});

test('hiding from twelve watchers, by two rolls each, and a disguise before them', async () => {
  const table = tableOf('tools-and-skills', { characters: { a: {}, ...foes(12) } });
  const watchers = Object.keys(foes(12));
  const past = meanOver(20, (face) => ((face - 1) / 20) ** 12);
  expect((await exact(table, { type: 'hide', watchers })).success).toEqual(near(past ** 2));
  expect((await exact(table, { type: 'disguise', watchers })).success).toEqual(near(past));
});

test('a tie that is rolled again', async () => {
  const table = tableOf('ninja-vs-samurai', { characters: { a: { attributes: { beauty: 1 } }, ...foes(1) } });
  expect((await exact(table, { type: 'persuade', target: 'g1' })).success).toEqual(21 / 31);
});

test.each<[string, Fields, Fields, number]>([
  ['a crowd', foes(101), { type: 'sneak', watchers: Object.keys(foes(101)) }, 1 / 3],
  ['a heap of dice', foes(1), { type: 'attack', target: 'g1', weapon: 'flail' }, 1],
])('%s past the limit gives a labelled estimate', async (_, others, command, chance) => {
  const a = { attributes: { stealth: 2 }, weapons: { flail: { damage: '600d100' } } };
  const { table } = tableOf('ninja-vs-samurai', { characters: { a, ...others } });
  const odds = await actionOdds(table, GM, { actor: 'a', ...command });
  expect(odds.samples).toBeGreaterThan(400);
  expect(odds.success).toBeCloseTo(chance, 1);
});

const tanto = { weapons: { tanto: { damage: '1d4' } } };
const cone = { techniques: { ember: { damage: '1d4', save: 'dex', area: { shape: 'cone', size: 15 } } } };
test.each<[string, Fields, Fields, Fields]>([
  ['naruto-wars', tanto, { type: 'attack', target: 'g1', weapon: 'tanto' }, { defenseBonus: 9, hp: 2 }],
  ['eighteen-rules', cone, { type: 'technique', technique: 'ember', aim: [1, 0] }, { ac: 19, abilities: { dex: 4 } }],
  [
    'ninja-vs-samurai',
    tanto,
    { type: 'attack', target: 'g1', weapon: 'tanto' },
    { armor: 3, attributes: { defense: 2 } },
  ],
  ['tools-and-skills', {}, { type: 'strike', target: 'g1' }, { stats: { dex: 7 } }],
])('%s: a player gets their own dice, whatever the secrets are', async (game, sheet, command, secret) => {
  const seen = (hidden: Fields, lurker: Record<string, Fields>) => {
    const characters = { a: { ...sheet, at: [0, 0] }, ...foes(1, { ...hidden, at: [1, 0] }), ...lurker };
    const table = tableOf(game, { characters });
    return exact(table, command, table.player('Ann', 'a'));
  };
  const odds = await seen({}, {});
  expect(odds).toEqual({ secret: true, totals: expect.any(Array), onHit: sides(4).map((face) => [face, near(0.25)]) });
  expect(await seen(secret, { lurker: { side: 'foes', gmOnly: true, at: [2, 0] } })).toEqual(odds);
});

test("there are none for another's character, or once the GM turns them off", async () => {
  const table = tableOf('eighteen-rules', { characters: { a: {}, b: {} } });
  const seat = table.player('Ann', 'a');
  expect((await exact(table, { type: 'check', dc: 11 }, seat)).success).toEqual(near(0.5));
  expect(await exact(table, { type: 'check', actor: 'b' }, seat)).toEqual({});
  table.do({ type: 'configure', showOdds: false });
  expect(await exact(table, { type: 'check', dc: 11 }, seat)).toEqual({});
});

test('a held roll shows what a point would make of it, and only the GM whether that is enough', () => {
  const held = (dc: number) => {
    const table = tableOf('naruto-wars', { characters: { a: { actionPoints: 1 }, b: {} }, live: true });
    const [ann, bob] = [table.player('Ann', 'a'), table.player('Bob', 'b')];
    const id = table.do({ type: 'check', actor: 'a', ability: 'str', dc, dice: { d20: [10] } }).pending?.id ?? '';
    return [ann, bob, GM].map((seat) => heldOdds(table.table, seat, id));
  };
  const [ann, bob, gm] = held(15);
  expect(ann).toEqual({ totals: sides(6).map((face) => [10 + face, near(1 / 6)]) });
  expect(bob).toEqual({});
  expect(gm?.success).toEqual(near(2 / 6));
  expect(held(5)[0]).toEqual(ann);
});

test('a search gives a player its totals and no chance, whether or not anybody is hidden', async () => {
  for (const others of [{}, foes(1, { conditions: ['hidden'] })]) {
    const table = tableOf('tools-and-skills', { characters: { a: {}, ...others } });
    const odds = await exact(table, { type: 'search' }, table.player('Ana', 'a'));
    expect([odds.secret, odds.success, odds.totals?.length]).toEqual([true, undefined, 20]);
  }
});

test("a player's check against a number out of reach still has no chance", async () => {
  const table = tableOf('tools-and-skills', { characters: { a: {} } });
  const odds = await exact(table, { type: 'check', skill: 'spot', dc: 40 }, table.player('Ana', 'a'));
  expect(odds.success).toBe(0);
});

test('the odds count negative levels, death by drain, and an automaton', async () => {
  const jutsu = {
    wither: { targets: 2, save: 'will', dc: 11, abilityDamage: { ability: 'con', amount: '1d4' } },
    chill: { attack: 'melee', energyDrain: 1 },
    dread: { tags: ['mind'], damage: '1d6' },
  };
  const characters = { a: { level: 3, negativeLevels: 2, jutsu }, ...foes(2, { abilities: { con: 2, int: 'none' } }) };
  const table = tableOf('naruto-wars', { characters });
  const on = (id: string, ...targets: string[]) => exact(table, { type: 'jutsu', jutsu: id, targets });
  expect(await on('chill', 'g1')).toMatchObject({ success: near(0.45), targets: [{ out: near(0.45) }] });
  expect((await on('wither', 'g1', 'g2')).targets).toMatchObject([{ out: near(0.375) }, { out: near(0.375) }]);
  expect((await on('dread', 'g1')).targets?.[0]?.damage ?? 0).toBe(0);
});

test('the odds count half damage on a miss, where the table plays so', async () => {
  const characters = { a: { techniques: { dart: { damage: 4 } } }, ...foes(1, { ac: 15 }) };
  const table = tableOf('eighteen-rules', { characters, houseRules: { missWithoutSave: 'half' } });
  const { targets } = await exact(table, { type: 'technique', technique: 'dart', targets: ['g1'] });
  expect(targets).toMatchObject([{ damage: near(2.5), outcomes: { full: near(0.25), half: near(0.75) } }]);
});
