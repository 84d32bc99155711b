import type { Spread } from '../../simulate/odds/scale.ts';

/** Never rounds a chance to certainty, or to none. */
export function percent(chance: number, digits = 0): string {
  const least = 10 ** -digits;
  const hundredths = chance * 100;
  if (hundredths > 0 && hundredths < least / 2) return `<${least}%`;
  if (hundredths < 100 - 1e-9 && hundredths >= 100 - least / 2) return `>${100 - least}%`;
  return `${hundredths.toFixed(digits)}%`;
}

export function meanOf(spread: Spread): number {
  return spread.reduce((sum, [value, chance]) => sum + value * chance, 0);
}

/** Such as "3 to 18, 10.5 on average". */
export function rangeOf(spread: Spread): string {
  const [least, most] = [spread[0]?.[0], spread.at(-1)?.[0]];
  return least === most ? `${least}` : `${least} to ${most}, ${meanOf(spread).toFixed(1)} on average`;
}
