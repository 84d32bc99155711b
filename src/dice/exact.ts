import { DiceError } from './error.ts';

/** In lowest terms, with a positive denominator. */
interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A rational number. A safe integer is always a plain `number`, which keeps the usual roll off BigInt. */
export type Exact = number | Fraction;

function gcd(a: bigint, b: bigint): bigint {
  let [high, low] = [a < 0n ? -a : a, b < 0n ? -b : b];
  while (low) [high, low] = [low, high % low];
  return high;
}

export function lcm(a: bigint, b: bigint): bigint {
  return (a / gcd(a, b)) * b;
}

function fraction(top: bigint, bottom: bigint): Exact {
  const divisor = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  const numerator = top / divisor;
  const denominator = bottom / divisor;
  return denominator === 1n && Number.isSafeInteger(Number(numerator)) ? Number(numerator) : { numerator, denominator };
}

export const numeratorOf = (value: Exact): bigint => (typeof value === 'number' ? BigInt(value) : value.numerator);
export const denominatorOf = (value: Exact): bigint => (typeof value === 'number' ? 1n : value.denominator);

export function fromDecimal(text: string): Exact {
  const [whole, decimals = ''] = text.split('.');
  return fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

export function add(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return fraction(
    numeratorOf(a) * denominatorOf(b) + numeratorOf(b) * denominatorOf(a),
    denominatorOf(a) * denominatorOf(b),
  );
}

export function negate(value: Exact): Exact {
  return typeof value === 'number' ? 0 - value : { numerator: -value.numerator, denominator: value.denominator };
}

export function multiply(a: Exact, b: Exact): Exact {
  // Adding 0 turns -0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0;
  return fraction(numeratorOf(a) * numeratorOf(b), denominatorOf(a) * denominatorOf(b));
}

export function divide(a: Exact, b: Exact, position: number): Exact {
  if (b === 0) throw new DiceError('notation', 'Cannot divide by zero', position);
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b + 0;
  return fraction(numeratorOf(a) * denominatorOf(b), denominatorOf(a) * numeratorOf(b));
}

/** Negative, zero or positive, as `a` is below, at or above `b`. */
export function compare(a: Exact, b: Exact): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return Number(numeratorOf(a) * denominatorOf(b) - numeratorOf(b) * denominatorOf(a));
}

export function floor(value: Exact): Exact {
  if (typeof value === 'number') return value;
  const { numerator, denominator } = value;
  return fraction(numerator / denominator - (numerator % denominator < 0n ? 1n : 0n), 1n);
}

/** The nearest float to a ratio whose two sides may each be too large for one. */
export function ratio(numerator: bigint, denominator: bigint): number {
  const [above, below] = [Number(numerator), Number(denominator)];
  if (Number.isFinite(above) && Number.isFinite(below)) return above / below;
  const shift = Math.max(0, 64 + bitsOf(denominator) - bitsOf(numerator));
  return (Number((numerator << BigInt(shift)) / denominator) / 2 ** 64) * 2 ** (64 - shift);
}

/** To within a few bits. */
function bitsOf(value: bigint): number {
  return value.toString(16).length * 4;
}

export function toNumber(value: Exact): number {
  return typeof value === 'number' ? value : ratio(value.numerator, value.denominator);
}

/** Rounds down, and refuses a result that a `number` cannot hold exactly. */
export function toTotal(value: Exact): number {
  const total = floor(value);
  if (typeof total === 'number') return total;
  throw new DiceError('limit', `The total is past ${Number.MAX_SAFE_INTEGER.toLocaleString('en')} either way`);
}
