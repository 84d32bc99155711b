import { expect, test } from 'vitest';
import type { Fields } from '../engine/base/json.ts';
import { simulated, tableOf } from './testing/fights.ts';

function duel(game: string, a: Fields, b: Fields, fights = 4_000) {
  return simulated(tableOf(game, { characters: { a, b: { side: 'foes', ...b } } }), fights);
}

/** The first hit wins. `a` hits with `p` and `b` with `q`; `first` is a's chance to go first, in a round or in all. */
function suddenDeath(p: number, q: number, first: number) {
  return (first * p + (1 - first) * (1 - q) * p) / (1 - (1 - p) * (1 - q));
}

function expectWithinInterval({ chances, draws }: ReturnType<typeof duel>, paper: number) {
  expect(paper).toBeGreaterThan(chances.party?.low ?? 1);
  expect(paper).toBeLessThan(chances.party?.high ?? 0);
  expect(draws).toBe(0);
}

// A tie in initiative goes to whoever was added first.
const FIRST_ON_D20 = 210 / 400;
const FIRST_ON_D12 = 78 / 144;

test('Eighteen Rules: d20 + 2 must pass the AC', () => {
  const armed = { hp: 1, weapons: { tanto: { damage: 1 } }, holding: ['tanto'] };
  expectWithinInterval(duel('eighteen-rules', armed, { ...armed, ac: 14 }), suddenDeath(8 / 20, 12 / 20, FIRST_ON_D20));
});

test('Naruto Wars: d20 must reach the Defense, even with a weapon worse than a fist', () => {
  const armed = { hp: 1, weapons: { tanto: { damage: 2 } } };
  const report = duel('naruto-wars', armed, { ...armed, defenseBonus: 5 });
  expectWithinInterval(report, suddenDeath(6 / 20, 11 / 20, FIRST_ON_D20));
});

test('Naruto Wars: the disabled fight on, and the dying do not', () => {
  const sure = { baseAttack: 30, weapons: { tanto: { damage: 5, multiplier: 1 } } };
  const report = duel(
    'naruto-wars',
    { ...sure, hp: 5 },
    { ...sure, hp: 4, abilities: { dex: 60 }, defenseBonus: -25 },
    50,
  );
  expect(report.wins).toEqual({ party: 50, foes: 0 });
  expect(report.log).toContain('a is now disabled');
});

test('Ninja vs. Samurai: a block ends the melee, and after a hit no Reaction Roll is left', () => {
  const warrior = { hp: 13, attributes: { strength: 1, stamina: 3, defense: 1 } };
  const report = duel('ninja-vs-samurai', { ...warrior, gear: { attack: 1 } }, warrior);
  expectWithinInterval(report, suddenDeath(21 / 36, 15 / 36, FIRST_ON_D12));
});

test('Tools & Skills: the strike must beat the better defense', () => {
  const bare = { tools: {}, bodyDamage: 10 };
  const report = duel('tools-and-skills', { ...bare, stats: { str: 3 } }, bare);
  expectWithinInterval(report, suddenDeath(247 / 400, 136 / 400, FIRST_ON_D20));
});

test('a stun is not a loss', () => {
  const stunned = { tools: {}, hp: 500, bodyDamage: 10, conditions: ['stun-physical'] };
  expect(duel('tools-and-skills', stunned, { tools: {} }, 50).wins).toEqual({ party: 50, foes: 0 });
});

test('a fight that nobody can win is a draw after twenty quiet rounds, and says so', () => {
  const report = duel('eighteen-rules', {}, {}, 5);
  expect(report).toMatchObject({ wins: { party: 0, foes: 0 }, draws: 5, rounds: { mean: 22 } });
  expect(report.notModelled.join()).toContain('could not get at each other');
});

test('a fight of absurd size is a draw, long before the round limit', () => {
  const tireless = { hp: 1e9, attributes: { stamina: 1e6 }, weapons: { flail: { damage: '500d6' } } };
  const { draws, rounds } = duel('ninja-vs-samurai', tireless, tireless, 1);
  expect(draws).toBe(1);
  expect(rounds.mean).toBeLessThan(20);
});
