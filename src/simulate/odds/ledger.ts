import type { Character } from '../../engine/character.ts';
import type { Outcome } from '../../engine/ruleset.ts';
import type { Situation } from '../../engine/situation.ts';
import { addChance, type Spread, spreadOf } from './spread.ts';
import type { Trial } from './trial.ts';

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

type Sums = Omit<TargetOdds, 'id' | 'outcomes'> & { outcomes: Map<string, number> };

/** Adds up the trials of one action, each by its chance. */
export class Ledger {
  runs = 0;
  rolled = false;
  /** A decision that the actor was offered. */
  offered: string | undefined;
  private whole = 0;
  private won: number | undefined;
  private readonly before: Situation;
  private readonly totalChances = new Map<number, number>();
  private readonly sums = new Map<string, Sums>();
  /** Of the hits that took the fewest rolls, which leaves out critical ones. */
  private plainest = { rolls: Infinity, damage: new Map<number, number>() };

  constructor(before: Situation) {
    this.before = before;
  }

  private isBeaten(character: Character): boolean {
    return this.before.ruleset.policy?.isBeaten?.(character) ?? character.isOut;
  }

  add(trial: Trial, { total, success }: Outcome, chance: number): void {
    this.runs++;
    this.whole += chance;
    if (total !== undefined) addChance(this.totalChances, total, chance);
    if (success !== undefined) this.won = (this.won ?? 0) + (success ? chance : 0);
    const hurt = new Map<string, number>();
    for (const { to, what } of trial.happenings) {
      const sums = this.sums.get(to) ?? { damage: 0, healing: 0, out: 0, outcomes: new Map() };
      this.sums.set(to, sums);
      if (typeof what === 'string') addChance(sums.outcomes, what, chance);
      else if (what > 0) sums.healing += what * chance;
      else addChance(hurt, to, -what);
    }
    for (const [id, damage] of hurt) {
      const sums = this.sums.get(id);
      if (!sums) continue;
      sums.damage += damage * chance;
      if (this.isBeaten(trial.character(id)) && !this.isBeaten(this.before.character(id))) sums.out += chance;
    }
    if (success !== false && hurt.size > 0) this.addHit(trial, Math.max(...hurt.values()), chance);
  }

  private addHit(trial: Trial, damage: number, chance: number): void {
    const rolls = trial.happenings.find(({ what }) => typeof what === 'number')?.after ?? 0;
    if (rolls < this.plainest.rolls) this.plainest = { rolls, damage: new Map() };
    if (rolls === this.plainest.rolls) addChance(this.plainest.damage, damage, chance);
  }

  totals(): Spread | undefined {
    return this.totalChances.size ? spreadOf(this.totalChances) : undefined;
  }

  onHit(): Spread | undefined {
    return this.plainest.damage.size ? spreadOf(this.plainest.damage) : undefined;
  }

  success(): number | undefined {
    return this.won === undefined ? undefined : this.won / this.whole;
  }

  targets(): TargetOdds[] {
    const { whole } = this;
    return Array.from(this.sums, ([id, { damage, healing, out, outcomes }]) => ({
      id,
      damage: damage / whole,
      healing: healing / whole,
      out: out / whole,
      outcomes: Object.fromEntries([...outcomes].map(([name, chance]) => [name, chance / whole] as const).sort()),
    }));
  }
}
