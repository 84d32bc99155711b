/** A list's options, from each value's label. */
export function optionsFrom<Value extends string>(labels: Record<Value, string>): { value: Value; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

/** A list's options, from things that have names: all of them, or those of `ids` in that order. */
export function optionsByName(
  named: Record<string, { name: string }>,
  ids: readonly string[] = Object.keys(named),
): { value: string; label: string }[] {
  return ids.flatMap((value) => (named[value] ? { value, label: named[value].name } : []));
}
