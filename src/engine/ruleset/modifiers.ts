import type { Modifier } from '../state/schemas/lines.ts';

export function modifier(label: string, value: number, ignored?: string): Modifier {
  return ignored === undefined ? { label, value } : { label, value, ignored };
}

/** For a modifier that is left out of the breakdown when it is 0. */
export function unlessZero(label: string, value: number | undefined): Modifier[] {
  return value ? [{ label, value }] : [];
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value, ignored } of modifiers) if (ignored === undefined) sum += value;
  return sum;
}
