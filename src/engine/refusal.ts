export type RefusalCode = 'rule' | 'invalid' | 'forbidden' | 'dice';

export interface Reason {
  code: RefusalCode;
  message: string;
  /** The rule that the message cites. */
  rule?: string;
  /** The GM could send it again with `force` (C-3). */
  forcible?: boolean;
}

/** C-3: thrown out of a command, which then changes nothing. It is an answer, not a fault, so it has no stack. */
export class Refusal {
  readonly reason: Reason;

  constructor(reason: Reason) {
    this.reason = reason;
  }
}

/** Refuses what not even a ruling could carry out. For the rest, use `play.require`. */
export function refuse(rule: string, message: string): never {
  throw new Refusal({ code: 'rule', rule, message: `${message} (${rule})` });
}

export function invalid(message: string): never {
  throw new Refusal({ code: 'invalid', message });
}

export function forbid(message: string): never {
  throw new Refusal({ code: 'forbidden', message });
}
