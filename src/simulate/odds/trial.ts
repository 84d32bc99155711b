// One run of a real rule, with its dice chosen rather than rolled.
import { chancesOf, DiceError, type Expression, type FaceSource, oddsOfParsed, totalOf } from '../../dice/internal.ts';
import type { Json } from '../../engine/json.ts';
import { Play, type PlayOptions } from '../../engine/play.ts';
import type { Roll } from '../../engine/roll.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Someone, Telling, Text } from '../../engine/words.ts';
import type { Rewindable, Write } from '../rewindable.ts';
import { type Branch, Branches, TOO_MUCH } from './branches.ts';

/** What befell one character: hit points gained or lost, or an outcome that the rule names. */
export interface Happening {
  to: string;
  what: number | string;
  /** How many rolls led up to it. */
  after: number;
}

type Part<Result> = { result: Result; writes: Write[]; happenings: Happening[] };

/** In rolls, with a whole run counted as several. */
const MOST_WORK = 300_000;
const RUN = 15;
/** A part is followed without a pause for other work, so it has a limit of its own. */
const MOST_TRIES = 10_000;

/** Chooses the dice for a series of trials: every way that they can fall or, given `faces`, at random. */
export class Chooser {
  branches = new Branches();
  readonly faces: FaceSource | undefined;
  private readonly known = new Map<Expression, Map<string, Branch<number>[]>>();
  private work = 0;

  constructor(faces?: FaceSource) {
    this.faces = faces;
  }

  get isSpent(): boolean {
    return this.work > MOST_WORK;
  }

  private charge(work: number): void {
    this.work += work;
    if (this.isSpent && !this.faces) throw TOO_MUCH;
  }

  /** Every total of some dice, lowest first. */
  private totals(dice: Expression, variables: Record<string, number> | undefined): Branch<number>[] {
    const key = dice.variables.length ? JSON.stringify(variables) : '';
    const byVariables = this.known.get(dice) ?? new Map<string, Branch<number>[]>();
    let totals = byVariables.get(key);
    try {
      totals ??= chancesOf(oddsOfParsed(dice, variables)).map(({ total, exactly }) => ({
        value: total,
        chance: exactly,
      }));
    } catch (error) {
      throw error instanceof DiceError ? TOO_MUCH : error;
    }
    this.known.set(dice, byVariables.set(key, totals));
    return totals;
  }

  roll(dice: Expression, variables: Record<string, number> | undefined): number {
    const { faces } = this;
    if (!faces) {
      this.charge(1);
      return this.branches.take(() => this.totals(dice, variables));
    }
    const draw: FaceSource = (sides) => {
      this.charge(1);
      return faces(sides);
    };
    return totalOf(dice, draw, variables);
  }

  /** Sets up the next trial; false after the last. */
  next(): boolean {
    this.charge(RUN);
    return this.faces ? !this.isSpent : this.branches.next();
  }
}

export class Trial extends Play {
  readonly happenings: Happening[] = [];
  /** How many rolls and parts the rule has made so far. */
  steps = 0;
  private readonly past: Rewindable;
  private readonly chooser: Chooser;

  constructor(ruleset: Ruleset, records: Rewindable, chooser: Chooser, options: PlayOptions) {
    super(ruleset, records, { ...options, quiet: true });
    this.past = records;
    this.chooser = chooser;
  }

  override tell(_said: Text, telling?: Telling): void {
    const show = telling?.show;
    if (show?.hp !== undefined) this.happenings.push({ to: show.character.id, what: show.hp, after: this.steps });
  }

  override befall(target: Someone, outcome: string): void {
    this.happenings.push({ to: target.id, what: outcome, after: this.steps });
  }

  override roll(...what: Parameters<Play['roll']>): Roll {
    this.steps++;
    return super.roll(...what);
  }

  /** Follows every branch of a part, and merges those that leave things the same. */
  private resultsOf<Result>(part: () => Result | undefined): Branch<Part<Result>>[] {
    const { chooser, past } = this;
    const [outer, inner] = [chooser.branches, new Branches()];
    const [moment, happened, steps] = [past.moment, this.happenings.length, this.steps];
    const merged = new Map<unknown, Branch<Part<Result>>>();
    let [ended, tries] = [0, 0];
    chooser.branches = inner;
    try {
      do {
        if (++tries > MOST_TRIES) throw TOO_MUCH;
        const result = part();
        const value = { result, writes: past.since(moment), happenings: this.happenings.splice(happened) };
        past.rewind(moment);
        this.steps = steps;
        if (result === undefined) continue;
        const plain = typeof result === 'boolean' && value.writes.length + value.happenings.length === 0;
        const key = plain ? result : JSON.stringify(value);
        const branch = merged.get(key) ?? { value: value as Part<Result>, chance: 0 };
        branch.chance += inner.chance;
        ended += inner.chance;
        merged.set(key, branch);
      } while (inner.next());
    } finally {
      chooser.branches = outer;
    }
    // A try with no result is made again, so the others share out its chance.
    return [...merged.values()].map(({ value, chance }) => ({ value, chance: chance / ended }));
  }

  override apart<Result extends Json>(part: () => Result): Result {
    return this.until(part);
  }

  override until<Result extends Json>(attempt: () => Result | undefined): Result {
    if (this.chooser.faces) return super.until(attempt);
    const { result, writes, happenings } = this.chooser.branches.take(() => this.resultsOf(attempt));
    this.steps++;
    for (const { kind, id, value } of writes) this.past.put(kind, id, value);
    this.happenings.push(...happenings);
    return result;
  }
}
