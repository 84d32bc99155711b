// Whole numbers only, so that tallies add up to the same in any order.
import type { SimulatedFight } from './simulated-fight.ts';

export interface FighterTally {
  down: number;
  dead: number;
  hpLost: number;
  spent: Map<string, number>;
}

export interface Tally {
  fights: number;
  /** Draws in which the sides could not get at each other. */
  stalemates: number;
  wins: Map<string, number>;
  /** How many fights took each number of rounds. */
  rounds: Map<number, number>;
  fighters: FighterTally[];
  refusals: Set<string>;
}

function count<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function emptyTally(size: number): Tally {
  const fighters = Array.from({ length: size }, () => ({ down: 0, dead: 0, hpLost: 0, spent: new Map() }));
  return { fights: 0, stalemates: 0, wins: new Map(), rounds: new Map(), fighters, refusals: new Set() };
}

/** Plays the fights numbered `from` up to, but not including, `to`. */
export function tallyFights(fight: SimulatedFight, seed: string, from: number, to: number): Tally {
  const tally = emptyTally(fight.fighters.length);
  fight.reset();
  const rows = fight.fighters.map((fighter, index) => {
    const { hp, sheet } = fighter;
    return { fighter, hp, sheet, had: Object.entries(fight.policy.resources(fighter)), own: tally.fighters[index] };
  });
  for (let number = from; number < to; number++) {
    const { winner, rounds, stalemate } = fight.fight(seed, number);
    tally.fights++;
    if (stalemate) tally.stalemates++;
    if (winner !== undefined) count(tally.wins, winner);
    count(tally.rounds, rounds);
    for (const refusal of fight.refusals) tally.refusals.add(refusal);
    for (const { fighter, hp, sheet, had, own } of rows) {
      if (!own) continue;
      if (fight.fallen.has(fighter)) own.down++;
      if (fighter.has('dead')) own.dead++;
      own.hpLost += hp - fighter.hp;
      if (fighter.sheet === sheet) continue;
      const left = fight.policy.resources(fighter);
      for (const [label, amount] of had)
        if (amount !== left[label]) count(own.spent, label, amount - (left[label] ?? 0));
    }
  }
  return tally;
}

export function addTally(sum: Tally, part: Tally): void {
  sum.fights += part.fights;
  sum.stalemates += part.stalemates;
  for (const [side, wins] of part.wins) count(sum.wins, side, wins);
  for (const [rounds, fights] of part.rounds) count(sum.rounds, rounds, fights);
  for (const refusal of part.refusals) sum.refusals.add(refusal);
  for (const [index, own] of sum.fighters.entries()) {
    const { down = 0, dead = 0, hpLost = 0, spent = [] } = part.fighters[index] ?? {};
    own.down += down;
    own.dead += dead;
    own.hpLost += hpLost;
    for (const [label, amount] of spent) count(own.spent, label, amount);
  }
}
