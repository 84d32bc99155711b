// Finds the force that gives a party the fight asked for. Work is counted and never timed, so a seed fixes the answer.
import { Chance } from '../../dice/chance.ts';
import { type Difficulty, difficultyOf } from '../../simulate/report.ts';
import { forceOf, type Muster, ranker, strengthOf, stretched, type Troop } from './forces.ts';
import type { ProvingGround, Trial } from './proving-ground.ts';

interface Aim {
  /** How badly a trial went, from 0 to 1, and what that comes to in the middle of the label. */
  harm(trial: Trial): number;
  wanted: number;
  /** The party's usual margin there. */
  margin: number;
  /** A first guess at the force's hit points, as a share of the party's. */
  guess: number;
}

const losses = ({ lost }: Trial): number => lost;
/** The gentle labels differ by how many go down, and allow hardly any losses. */
const bruises = ({ lost, down }: Trial): number => Math.min(1, down + 1.5 * lost);

const AIMS: Record<Difficulty, Aim> = {
  trivial: { harm: bruises, wanted: 0.008, margin: 2.6, guess: 0.3 },
  easy: { harm: bruises, wanted: 0.125, margin: 1.2, guess: 0.65 },
  fair: { harm: losses, wanted: 0.12, margin: 0.55, guess: 0.9 },
  hard: { harm: losses, wanted: 0.375, margin: 0.15, guess: 1.05 },
  deadly: { harm: losses, wanted: 0.72, margin: -0.25, guess: 1.3 },
};

/** What tuning a force may take. It stops at whichever comes first. */
export interface Budget {
  fights: number;
  commands: number;
}

const PROBES = { forces: 4, fights: 3 };
const FIGHTS_A_STEP = 6;
/** How fast the margin falls with the log of a force's hit points: as it gains members, and as they gain health. */
const MARGIN_SLOPE = { members: 2.4, health: 1.3 };
/** The same for the log odds of harm, and how many fights the margins' guess is worth. */
const HARM = { slope: 3.2, prior: 10 };
/** A force is kept if its hit points need stretching by about this factor. Under 1, since short fights are cheap. */
const STRETCH = { best: 0.9, within: 1.45, most: 4 };

/** The party was routed by a force that seems to need less than half its hit points. */
const ROUT = Math.log(0.5);

export interface Fitted {
  force: Troop[];
  /** The label asked for, unless the force could be stretched no further. */
  difficulty: Difficulty;
}

const within = (most: number, value: number): number => Math.max(-most, Math.min(most, value));

/** A few fights against each of a few forces. Gives the nearest, and the hit points that it seems to need. */
function chooseForce(ground: ProvingGround, muster: Muster, aim: Aim, seed: string): { force: Troop[]; hp: number } {
  const rank = ranker(new Chance(seed), [...muster.leaders, ...muster.followers]);
  let sought = aim.guess * ground.health.reduce((sum, one) => sum + one, 0);
  const bounds = { weak: 0, strong: Infinity };
  let best = { force: [] as Troop[], hp: 0, misfit: Infinity };
  for (let tried = 0; tried < PROBES.forces && best.misfit > Math.log(STRETCH.within); tried++) {
    const force = forceOf(muster, rank, sought);
    const spare = ground.fight(force, PROBES.fights, seed).margin - aim.margin;
    const stretch = spare / MARGIN_SLOPE.health;
    // A rout says little of how strong a force is, and taking hit points away does not soften its blows.
    const misfit = Math.abs(stretch - Math.log(STRETCH.best)) * (stretch < ROUT ? 2 : 1);
    if (misfit < best.misfit) best = { force, hp: strengthOf(force) * Math.exp(within(1, stretch)), misfit };
    bounds[spare > 0 ? 'weak' : 'strong'] = sought;
    // Once it has been both over and under it halves the gap, or it could leap to and fro between the same two forces.
    const isBetween = bounds.weak > 0 && bounds.strong < Infinity;
    sought = isBetween ? Math.sqrt(bounds.weak * bounds.strong) : sought * Math.exp(spare / MARGIN_SLOPE.members);
  }
  return best;
}

export function fitForce(
  ground: ProvingGround,
  muster: Muster,
  difficulty: Difficulty,
  budget: Budget,
  seed: string,
  onProgress?: (done: number) => void,
): Fitted {
  const aim = AIMS[difficulty];
  const { harm, wanted } = aim;
  const { force, ...first } = chooseForce(ground, muster, aim, seed);
  const usual = strengthOf(force);
  const least = muster.frailest * force.length;
  let hp = first.hp;
  const spent = { fights: 0, commands: 0 };
  const atLimit: Trial[] = [];
  while (spent.fights < budget.fights && spent.commands < budget.commands) {
    const trial = ground.fight(stretched(force, hp, muster.frailest), FIGHTS_A_STEP, seed);
    // The margin says most from afar. After that, by Robbins and Monro's method, each step is smaller than the last.
    const gain = FIGHTS_A_STEP / (HARM.slope * wanted * (1 - wanted) * (spent.fights + HARM.prior));
    const step = spent.fights === 0 ? (trial.margin - aim.margin) / MARGIN_SLOPE.health : gain * (wanted - harm(trial));
    const next = hp * Math.exp(within(0.4, step));
    if (hp === least || hp === usual * STRETCH.most) atLimit.push(trial);
    hp = Math.max(least, Math.min(usual * STRETCH.most, next));
    spent.fights += FIGHTS_A_STEP;
    spent.commands += trial.commands;
    onProgress?.(Math.min(1, Math.max(spent.fights / budget.fights, spent.commands / budget.commands)));
  }
  const mean = (of: 'lost' | 'down'): number => atLimit.reduce((sum, trial) => sum + trial[of], 0) / atLimit.length;
  const isStuck = atLimit.length * FIGHTS_A_STEP > spent.fights / 2;
  return {
    force: stretched(force, hp, muster.frailest),
    difficulty: isStuck ? difficultyOf(1 - mean('lost'), mean('down')) : difficulty,
  };
}
