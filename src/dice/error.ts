/** `too-costly` is exact odds that would take too long: a sampled estimate can stand in for them. */
export type DiceErrorCode = 'notation' | 'limit' | 'faces' | 'too-costly';

export class DiceError extends Error {
  override readonly name = 'DiceError';
  readonly code: DiceErrorCode;
  /** The index in the expression of the fault, when it has a place. The message counts from 1. */
  readonly position: number | undefined;

  constructor(code: DiceErrorCode, message: string, position?: number) {
    super(position === undefined ? message : `${message} (at character ${position + 1})`);
    this.code = code;
    this.position = position;
  }
}
