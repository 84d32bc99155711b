// One run of a real rule, with its dice chosen rather than rolled.
import { type Distribution, sumOfWeights } from '../../dice/internal.ts';
import type { Json } from '../../engine/base/json.ts';
import type { LineOptions } from '../../engine/ruleset/audience.ts';
import { Play, type PlayOptions } from '../../engine/ruleset/play.ts';
import type { Question } from '../../engine/ruleset/question.ts';
import type { Roll } from '../../engine/ruleset/roll.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { CountedBonus } from '../../engine/ruleset/situation.ts';
import type { Someone, Text } from '../../engine/ruleset/words.ts';
import type { Rewindable, Write } from '../rewindable.ts';
import { Branches } from './branches.ts';
import { type Chooser, KEEPING, TOO_MUCH } from './chooser.ts';
import { lineUpsOf } from './line-ups.ts';
import { addWeight, Scale } from './scale.ts';

/** What befell one character: hit points gained or lost, or an outcome that the rule names. */
export interface Happening {
  to: string;
  what: number | string;
  /** How many rolls led up to it. */
  after: number;
}

type Part<Result> = { result: Result; writes: Write[]; happenings: Happening[] };

/** A part is followed without a pause for other work, so it has limits of its own. */
const MOST_TRIES = 10_000;
const MOST_IN_A_CROWD = 100;

/** One such run is called a trial. */
export class ChosenDicePlay extends Play {
  readonly happenings: Happening[] = [];
  readonly bonuses: CountedBonus[] = [];
  /** How many rolls and parts the rule has made so far. */
  steps = 0;
  private openParts = 0;
  private readonly past: Rewindable;
  private readonly chooser: Chooser;

  constructor(ruleset: Ruleset, records: Rewindable, chooser: Chooser, options: PlayOptions) {
    super(ruleset, records, { ...options, quiet: true });
    this.past = records;
    this.chooser = chooser;
  }

  override tell(_said: Text, lineOptions?: LineOptions): void {
    const show = lineOptions?.show;
    if (show?.hp !== undefined) this.happenings.push({ to: show.character.id, what: show.hp, after: this.steps });
  }

  override noteBonus(bonus: CountedBonus): void {
    this.bonuses.push(bonus);
  }

  override befall(target: Someone, outcome: string): void {
    this.happenings.push({ to: target.id, what: outcome, after: this.steps });
  }

  override roll(...what: Parameters<Play['roll']>): Roll {
    this.steps++;
    return super.roll(...what);
  }

  /** A part is run many times over, so no offer is taken up inside one: a point can be spent only once. */
  override ask<Answer extends Json>(question: Question<Answer>): Answer {
    return this.openParts > 0 ? question.fallback : super.ask(question);
  }

  /** Follows every branch of a part, and merges those that leave things the same. */
  private resultsOf<Result>(part: () => Result | undefined): Distribution<Part<Result>> {
    const { chooser, past } = this;
    const [outer, inner] = [chooser.branches, new Branches()];
    const [moment, happened, steps] = [past.moment, this.happenings.length, this.steps];
    const scale = new Scale();
    const weights = scale.newWeights<Part<Result>>();
    const parts = new Map<unknown, Part<Result>>();
    let tries = 0;
    chooser.branches = inner;
    this.openParts++;
    try {
      do {
        if (++tries > MOST_TRIES) throw TOO_MUCH;
        const result = part();
        const [writes, happenings] = [past.since(moment), this.happenings.splice(happened)];
        past.rewind(moment);
        this.steps = steps;
        if (result === undefined) continue;
        const plain = typeof result !== 'object' && writes.length + happenings.length === 0;
        if (!plain) chooser.charge(KEEPING);
        const key = plain ? result : JSON.stringify([result, writes, happenings]);
        const merged = parts.get(key) ?? { result, writes, happenings };
        parts.set(key, merged);
        addWeight(weights, merged, scale.weigh(inner));
      } while (inner.next());
    } finally {
      chooser.branches = outer;
      this.openParts--;
    }
    const outcomes = Array.from(weights, ([value, weight]) => ({ value, weight }));
    // A try with no result is made again, so the others share out its chance.
    return { outcomes, denominator: sumOfWeights(outcomes) };
  }

  private replay<Result>({ result, writes, happenings }: Part<Result>): Result {
    for (const { kind, id, value } of writes) this.past.put(kind, id, value);
    this.happenings.push(...happenings);
    return result;
  }

  override apart<Result extends Json>(part: () => Result): Result {
    return this.until(part);
  }

  override until<Result extends Json>(attempt: () => Result | undefined): Result {
    if (this.chooser.sampled) return super.until(attempt);
    const part = this.chooser.branches.take(() => this.resultsOf(attempt));
    this.steps++;
    return this.replay(part);
  }

  override those<One>(crowd: readonly One[], test: (one: One) => boolean | (() => boolean)): One[] {
    if (this.chooser.sampled || crowd.length === 0) return super.those(crowd, test);
    if (crowd.length > MOST_IN_A_CROWD) throw TOO_MUCH;
    const resultsFor = (one: One): Distribution<Part<boolean>> =>
      this.resultsOf(() => super.those([one], test).length > 0);
    const lineUp = this.chooser.branches.take(() => lineUpsOf(crowd.map(resultsFor), ({ result }) => result));
    this.steps++;
    this.chooser.charge(crowd.length);
    const passed = lineUp.map((part) => this.replay(part));
    return crowd.filter((_, index) => passed[index]);
  }
}
