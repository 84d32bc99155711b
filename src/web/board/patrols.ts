// S-8: the way that a patrol goes from stop to stop, as this seat knows the map.
import { type Board, type Cell, findPath, type WalkOptions } from '../../board/index.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import type { Route } from './paint/route.ts';
import type { Layout } from './use-layout.ts';

/** The longest leg that is looked for, in cells. */
const FURTHEST_LEG = 250;

const legs = new WeakMap<Board, Map<string, Cell[] | undefined>>();

function legOf(board: Board, from: Cell, to: Cell, options: WalkOptions): Cell[] | undefined {
  const kept = legs.get(board) ?? new Map<string, Cell[] | undefined>();
  legs.set(board, kept);
  const key = `${from} ${to} ${options.size} ${options.diagonals}`;
  if (!kept.has(key)) kept.set(key, findPath(board, from, to, { ...options, limit: FURTHEST_LEG })?.cells);
  return kept.get(key);
}

export function routeOf(
  { patrolBoard, surroundings }: Layout,
  guard: Pick<CharacterView, 'at' | 'size' | 'patrol' | 'heading'>,
): Route {
  const { at, size, patrol: stops = [], heading } = guard;
  const options = { size, diagonals: surroundings.diagonals };
  const walked = stops.map((from, index) => {
    const to = stops[(index + 1) % stops.length] as Cell;
    const cells = legOf(patrolBoard, from, to, options);
    return { cells: [from, ...(cells ?? [to])], blocked: cells === undefined && stops.length > 1 };
  });
  const errand = at && heading && [at, ...(legOf(patrolBoard, at, heading, options) ?? [heading])];
  return { stops, legs: walked, errand, size };
}
