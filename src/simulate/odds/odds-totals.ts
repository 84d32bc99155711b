import type { Outcome } from '../../engine/ruleset/contract.ts';
import type { CountedBonus, Situation } from '../../engine/ruleset/situation.ts';
import type { Branches } from './branches.ts';
import type { ChosenDicePlay } from './chosen-dice-play.ts';
import { addWeight, Scale, type Spread, spreadOf, type Weights } from './scale.ts';

export interface TargetOdds {
  id: string;
  /** Means over hits and misses alike. */
  damage: number;
  healing: number;
  /** The chance of being put out of the fight. */
  out: number;
  /** The chances of the outcomes that the rule names, such as ER-15's full, half and none. */
  outcomes: Record<string, number>;
}

interface Account {
  sums: Weights<'damage' | 'healing' | 'out'>;
  outcomes: Weights<string>;
}

/** Adds up the trials of one action, each by its chance. */
export class OddsTotals {
  runs = 0;
  rolled = false;
  /** Some trial ended on a roll against a number. */
  judged = false;
  /** A decision that the actor was offered. */
  offered: string | undefined;
  /** Those who could undo a hit. The figures are for when they do not. */
  readonly counterers = new Set<string>();
  readonly bonuses = new Map<string, CountedBonus>();
  private readonly before: Situation;
  private readonly scale = new Scale();
  private readonly verdicts = this.scale.newWeights<boolean>();
  private readonly ownTotals = this.scale.newWeights<number>();
  private readonly accounts = new Map<string, Account>();
  /** Of the hits that took the fewest rolls, which leaves out critical ones. */
  private readonly plainest = { rolls: Infinity, damage: this.scale.newWeights<number>() };

  constructor(before: Situation) {
    this.before = before;
  }

  private accountOf(id: string): Account {
    const account: Account = this.accounts.get(id) ?? {
      sums: this.scale.newWeights(),
      outcomes: this.scale.newWeights(),
    };
    this.accounts.set(id, account);
    return account;
  }

  add(trial: ChosenDicePlay, { total, success }: Outcome, branches: Branches): void {
    this.runs++;
    for (const bonus of trial.bonuses) this.bonuses.set(`${bonus.of} ${bonus.name} ${bonus.to}`, bonus);
    this.judged ||= trial.lastRoll?.judgement !== undefined;
    const weight = this.scale.weigh(branches);
    if (total !== undefined) addWeight(this.ownTotals, total, weight);
    if (success !== undefined) addWeight(this.verdicts, success, weight);
    const hurt = new Map<string, number>();
    for (const { to, what } of trial.happenings) {
      const { sums, outcomes } = this.accountOf(to);
      if (typeof what === 'string') addWeight(outcomes, what, weight);
      else if (what > 0) addWeight(sums, 'healing', BigInt(what) * weight);
      else hurt.set(to, (hurt.get(to) ?? 0) - what);
    }
    for (const [id, damage] of hurt) addWeight(this.accountOf(id).sums, 'damage', BigInt(damage) * weight);
    // Not only damage puts somebody out.
    for (const id of new Set(trial.happenings.map(({ to }) => to))) {
      const { sums } = this.accountOf(id);
      // A summons that is out has vanished.
      const after = trial.find(id);
      const before = this.before.find(id);
      if ((!after || trial.isBeaten(after)) && before && !this.before.isBeaten(before)) {
        addWeight(sums, 'out', weight);
      }
    }
    if (success !== false && hurt.size > 0) this.addHit(trial, Math.max(...hurt.values()), weight);
  }

  private addHit(trial: ChosenDicePlay, damage: number, weight: bigint): void {
    const { plainest } = this;
    const rolls = trial.happenings.find(({ what }) => typeof what === 'number')?.after ?? 0;
    if (rolls < plainest.rolls) plainest.damage.clear();
    plainest.rolls = Math.min(plainest.rolls, rolls);
    if (rolls === plainest.rolls) addWeight(plainest.damage, damage, weight);
  }

  totals(): Spread | undefined {
    return this.ownTotals.size ? spreadOf(this.ownTotals) : undefined;
  }

  onHit(): Spread | undefined {
    return this.plainest.damage.size ? spreadOf(this.plainest.damage) : undefined;
  }

  success(): number | undefined {
    return this.verdicts.size ? this.scale.chanceOf(this.verdicts.get(true)) : undefined;
  }

  /** In the order in which the characters were added, whichever happened to be hit first. */
  targets(): TargetOdds[] {
    const { scale, accounts } = this;
    return this.before.everyone().flatMap(({ id }) => {
      const account = accounts.get(id);
      if (!account) return [];
      const { sums, outcomes } = account;
      const named = [...outcomes.keys()].sort().map((name) => [name, scale.chanceOf(outcomes.get(name))]);
      return {
        id,
        damage: scale.chanceOf(sums.get('damage')),
        healing: scale.chanceOf(sums.get('healing')),
        out: scale.chanceOf(sums.get('out')),
        outcomes: Object.fromEntries(named),
      };
    });
  }
}
