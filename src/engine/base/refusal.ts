export type RefusalCode = 'rule' | 'invalid' | 'forbidden' | 'dice';

export interface Reason {
  code: RefusalCode;
  message: string;
  /** The rule that the message cites. */
  rule?: string;
  /** The message without its citation, for where there is little room. */
  brief?: string;
  /** The GM could send it again with `force` (C-3). */
  forcible?: boolean;
  /** The fields that the message names, as data, so that a form can show each beside its field. */
  faults?: FieldFault[];
}

export interface FieldFault {
  path: PropertyKey[];
  message: string;
}

/** C-3: thrown out of a command, which then changes nothing. It is an answer, not a fault, so it has no stack. */
export class Refusal {
  readonly reason: Reason;
  /** The message as data, so that a reader of files can find each fault's line. An empty path is the whole command. */
  readonly faults: FieldFault[];

  constructor(reason: Reason) {
    this.reason = reason;
    this.faults = reason.faults ?? [{ path: [], message: reason.message }];
  }
}

export function ruleReason(rule: string, brief: string): Reason {
  return { code: 'rule', rule, message: `${brief} (${rule})`, brief };
}

/** Refuses what not even a ruling could carry out. For the rest, use `play.require`. */
export function refuse(rule: string, message: string): never {
  throw new Refusal(ruleReason(rule, message));
}

export function invalid(message: string): never {
  throw new Refusal({ code: 'invalid', message });
}

export function invalidFields(faults: FieldFault[]): never {
  const sentences = faults.map(({ path, message }) => `${path.join('.') || 'command'}: ${message}`);
  throw new Refusal({ code: 'invalid', message: sentences.join('; '), faults });
}

/** Refuses one field of a command, named by a path such as `fields.door`. */
export function invalidField(path: string, message: string): never {
  return invalidFields([{ path: path.split('.'), message }]);
}

export function forbid(message: string): never {
  throw new Refusal({ code: 'forbidden', message });
}
