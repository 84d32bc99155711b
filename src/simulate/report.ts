import { PARTY } from '../engine/state/kinds.ts';
import type { Line } from '../engine/state/schemas/lines.ts';
import { LONGEST_LULL, LONGEST_UNHURT } from '../engine/tactics/progress.ts';
import type { Arena } from './arena.ts';
import type { Tally } from './tally.ts';

/** A chance from 0 to 1, with its 95% confidence interval. */
export interface Interval {
  chance: number;
  low: number;
  high: number;
}

export type Difficulty = 'trivial' | 'easy' | 'fair' | 'hard' | 'deadly';

export interface FighterReport {
  id: string;
  name: string;
  side: string;
  /** The chances of going down at some time, and of ending up dead. */
  down: number;
  dead: number;
  /** Means for one fight. */
  hpLost: number;
  spent: Record<string, number>;
}

export type SampleLine = Pick<Line, 'text' | 'kind'>;

export interface Report {
  fights: number;
  wins: Record<string, number>;
  draws: number;
  chances: Record<string, Interval>;
  /** For the party, if it is in the fight. */
  difficulty?: Difficulty | undefined;
  /** `counts[n]` fights took n + 1 rounds. */
  rounds: { mean: number; limit: number; counts: number[] };
  characters: FighterReport[];
  seed: string;
  policy: { name: string; summary: string };
  notModelled: string[];
  /** The first fight. */
  sample: SampleLine[];
}

const Z_95 = 1.959964;
const MOST_REFUSALS = 5;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function intervalOf(successes: number, trials: number): Interval {
  const chance = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const middle = (chance + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((chance * (1 - chance) + pull / 4) / trials)) / (1 + pull);
  return {
    chance,
    low: successes === 0 ? 0 : middle - margin,
    high: successes === trials ? 1 : middle + margin,
  };
}

/** From the party's chance to win, and the share of it that goes down in an average fight. */
export function difficultyOf(wins: number, down: number): Difficulty {
  if (wins < 0.5) return 'deadly';
  if (wins < 0.75) return 'hard';
  if (wins < 0.95 || down >= 0.25) return 'fair';
  return wins < 0.995 || down >= 0.05 ? 'easy' : 'trivial';
}

/**
 * Whether more fights are unlikely to change the party's label: it is the same at both ends of the intervals of its
 * wins and of its fallen.
 */
export function isSettled({ fights, chances, characters }: Report): boolean {
  const wins = chances[PARTY];
  const party = characters.filter(({ side }) => side === PARTY);
  if (!wins) return true;
  const down = intervalOf((fights * party.reduce((sum, one) => sum + one.down, 0)) / party.length, fights);
  return difficultyOf(wins.low, down.high) === difficultyOf(wins.high, down.low);
}

export function reportOf(arena: Arena, tally: Tally, given: Pick<Report, 'seed' | 'policy' | 'sample'>): Report {
  const { fights } = tally;
  const wins = [...new Set(arena.fighters.map(({ side }) => side))].map(
    (side) => [side, tally.wins.get(side) ?? 0] as const,
  );
  const characters = arena.fighters.map((fighter, index) => {
    const { down = 0, dead = 0, hpLost = 0, spent = [] } = tally.fighters[index] ?? {};
    const means = [...spent].sort(([a], [b]) => (a < b ? -1 : 1)).map(([label, amount]) => [label, amount / fights]);
    return {
      ...fighter,
      down: down / fights,
      dead: dead / fights,
      hpLost: hpLost / fights,
      spent: Object.fromEntries(means),
    };
  });
  const party = characters.filter(({ side }) => side === PARTY);
  const partyDown = party.reduce((sum, { down }) => sum + down, 0) / party.length;
  const counts = Array.from(
    { length: Math.max(...tally.rounds.keys()) },
    (_, index) => tally.rounds.get(index + 1) ?? 0,
  );
  const refusals = [...tally.refusals].sort().slice(0, MOST_REFUSALS);
  return {
    fights,
    wins: Object.fromEntries(wins),
    draws: wins.reduce((left, [, won]) => left - won, fights),
    chances: Object.fromEntries(wins.map(([side, won]) => [side, intervalOf(won, fights)])),
    difficulty: party.length ? difficultyOf((tally.wins.get(PARTY) ?? 0) / fights, partyDown) : undefined,
    rounds: {
      mean: counts.reduce((sum, one, index) => sum + one * (index + 1), 0) / fights,
      limit: arena.rounds,
      counts,
    },
    characters,
    notModelled: [
      ...arena.notModelled,
      ...(tally.stalemates > 0
        ? [
            `In ${tally.stalemates} of the fights the sides could not get at each other for ${LONGEST_LULL} rounds, or hurt nobody for ${LONGEST_UNHURT}, which is a draw. Try it without positions.`,
          ]
        : []),
      ...refusals.map((refusal) => `The rules refused a choice: ${refusal}`),
    ],
    ...given,
  };
}
