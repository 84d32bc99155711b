// What runs on the pool's threads.

import { type Reason, Refusal } from '../engine/base/refusal.ts';
import type { StoredRecord } from '../engine/state/kinds.ts';
import { rulesetFor } from '../rulesets/index.ts';
import { type Arena, stage } from './arena.ts';
import type { Report } from './report.ts';
import type { Setup } from './setup.ts';
import { SimulatedFight } from './simulated-fight.ts';
import { type Tally, tallyFights } from './tally.ts';
import { ToldFight } from './told-fight.ts';

export interface Opening {
  ruleset: string;
  records: StoredRecord[];
  setup: Setup;
  seed: string;
}

export type Opened = ({ arena: Arena } & Pick<Report, 'policy' | 'sample'>) | { refusal: Reason };

export interface Batch {
  /** The same for every batch of one simulation. */
  key: string;
  /** As JSON. It goes with every batch, and only a thread's first has to read it. */
  arena: string;
  seed: string;
  from: number;
  to: number;
}

const KEPT_FIGHTS = 4;
const kept = new Map<string, SimulatedFight>();

/** Stages the fight, and plays it once aloud. */
export function open({ ruleset: id, records, setup, seed }: Opening): Opened {
  const ruleset = rulesetFor(id);
  try {
    const arena = stage(ruleset, records, setup);
    const told = new ToldFight(ruleset, arena);
    return { arena, sample: told.sample(seed), policy: { name: told.policy.name, summary: told.policy.summary } };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { refusal: thrown.reason };
    throw thrown;
  }
}

/** A fight is kept between batches, with the routes that it has found. */
export default function playBatch({ key, arena, seed, from, to }: Batch): Tally {
  let fight = kept.get(key);
  if (!fight) {
    const staged = JSON.parse(arena) as Arena;
    fight = new SimulatedFight(rulesetFor(staged.ruleset), staged);
    if (kept.size >= KEPT_FIGHTS) kept.clear();
    kept.set(key, fight);
  }
  return tallyFights(fight, seed, from, to);
}

/** To get here is to have loaded the rules. */
export function wake(): void {}
