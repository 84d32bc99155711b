import type { Roll as Thrown } from '../../dice/internal.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import type { Audience } from './audience.ts';
import { sumOf } from './modifiers.ts';
import type { Someone, Text } from './words.ts';

/** What the dice came to. `detail` is absent where nobody reads the log. */
export interface DiceResult {
  total: number;
  detail?: Thrown;
  real?: boolean;
}

export interface Judgement {
  success?: boolean;
  /** Such as "a tie misses". Everyone who sees the roll is told it. */
  verdict: Text;
  /** S-5: in a watcher's roll, whether they noticed the sneaker. The log sums such rolls up. */
  noticed?: boolean;
  against?: number;
  /** Whose number `against` is: that side is told it. `open`: everybody is. Default: only the GM. */
  of?: Someone | 'open';
}

/** A roll in the making. The log shows it as it stands when the action ends or pauses. */
export class Roll {
  /** Undefined for the GM's own dice. */
  readonly roller: Someone | undefined;
  readonly label: Text;
  /** What it is for, if the game said. It is never shown. */
  readonly purpose: string | undefined;
  readonly expression: string;
  readonly fall: DiceResult;
  modifiers: readonly Modifier[];
  judgement: Judgement | undefined;
  /** While set, nobody else is shown the roll: it is the number that somebody who is still deciding must beat. */
  coveredFor: Audience | undefined;

  constructor(
    roller: Someone | undefined,
    label: Text,
    expression: string,
    fall: DiceResult,
    modifiers: readonly Modifier[],
    purpose?: string,
  ) {
    this.roller = roller;
    this.label = label;
    this.purpose = purpose;
    this.expression = expression;
    this.fall = fall;
    this.modifiers = modifiers;
  }

  /** What the dice show, before modifiers. */
  get natural(): number {
    return this.fall.total;
  }

  get total(): number {
    return this.fall.total + sumOf(this.modifiers);
  }

  add(modifier: Modifier): void {
    this.modifiers = [...this.modifiers, modifier];
  }

  /** Tells the outcome, and returns whether it is a success. Call it after any decision that holds the roll. */
  judge(judgement: Judgement): boolean {
    this.judgement = judgement;
    return judgement.success === true;
  }
}
