/** Pairs of a number and its chance, lowest first. */
export type Spread = [value: number, chance: number][];

export function addChance<Key>(chances: Map<Key, number>, key: Key, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** Scaled to add up to 1. */
export function spreadOf(chances: ReadonlyMap<number, number>): Spread {
  const whole = [...chances.values()].reduce((sum, chance) => sum + chance, 0);
  return [...chances].sort(([a], [b]) => a - b).map(([value, chance]) => [value, chance / whole]);
}
