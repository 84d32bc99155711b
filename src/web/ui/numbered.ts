/** Keys for a list whose items never move, such as an entry's lines. */
export function numbered<Item>(items: readonly Item[]): [number, Item][] {
  return [...items.entries()];
}
