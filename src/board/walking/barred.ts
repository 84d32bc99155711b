/** What a route is planned from, besides walls: only as much as whoever plans it knows. */
export interface KnownGround {
  /** The sides of those known to stand on a cell. */
  sidesAt(x: number, y: number): readonly string[];
  /** Under fog, the cells that have been seen. */
  explored?: { has(x: number, y: number): boolean };
}

/** C-10: a walker passes through its own side, but not through another, and not into the unexplored. */
export function barredTo(side: string, { sidesAt, explored }: KnownGround): (x: number, y: number) => boolean {
  const isFoe = (other: string): boolean => other !== side;
  return (x, y) => sidesAt(x, y).some(isFoe) || explored?.has(x, y) === false;
}
