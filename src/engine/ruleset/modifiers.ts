import type { Modifier } from '../state/schemas/lines.ts';

export function modifier(label: string, value: number, ignored?: string): Modifier {
  return ignored === undefined ? { label, value } : { label, value, ignored };
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value, ignored } of modifiers) if (ignored === undefined) sum += value;
  return sum;
}
