// Sight from many cells at once, in a bounded time. Past an allowance of work that ordinary play never nears, the
// remaining standpoints see only what is close, and past twice that, only their own cell. Work is counted and not
// timed, and a kept view counts as much as a new one, so the same question always gets the same answer.
import type { Board } from '../board.ts';
import type { Cell } from '../cell.ts';
import { CellSet } from '../cell-set.ts';
import { look } from './sight.ts';

const ALLOWANCE = 2_000_000;
/** In cells. */
const CLOSE = 12;
/** The views that are kept for one board have this many cells in all, at a bit each. */
const KEPT_CELLS = 32_000_000;
const MOST_KEPT = 512;

interface View {
  cells: CellSet;
  work: number;
}

const views = new WeakMap<Board, Map<string, View>>();

function newView(board: Board, from: Cell): View {
  const cells = new CellSet(board.width, board.height);
  return { cells, work: look(board, from, cells) };
}

/** One token's move leaves what the others see as it was, so each standpoint is worked out once. */
function keptView(board: Board, from: Cell): View {
  const kept = views.get(board) ?? new Map<string, View>();
  views.set(board, kept);
  const key = `${from}`;
  const view = kept.get(key) ?? newView(board, from);
  kept.delete(key);
  kept.set(key, view);
  const most = Math.min(MOST_KEPT, KEPT_CELLS / (board.width * board.height));
  if (kept.size > most) kept.delete(kept.keys().next().value as string);
  return view;
}

function lookInTurn(board: Board, eyes: readonly Cell[], seen: CellSet, lookFar: (from: Cell) => number): void {
  let work = 0;
  for (const from of eyes) {
    work += work < ALLOWANCE ? lookFar(from) : look(board, from, seen, work < 2 * ALLOWANCE ? CLOSE : 0);
  }
}

/** Adds to `seen` what is seen from any of these cells. The first come first. */
export function lookFromAll(board: Board, eyes: readonly Cell[], seen: CellSet): void {
  const joining = (board.width * board.height) / 100;
  lookInTurn(board, eyes, seen, (from) => {
    const { cells, work } = keptView(board, from);
    seen.union(cells);
    return work + joining;
  });
}

/** Adds to `seen` what is seen on a walk. Steps far apart come first, so the allowance is spread over all of it. */
export function lookAlong(board: Board, steps: readonly Cell[], seen: CellSet): void {
  const spacing = (index: number): number => index & -index;
  const order = steps.map((_, index) => index + 1).sort((a, b) => spacing(b) - spacing(a));
  const eyes = order.map((number) => steps[number - 1] as Cell);
  lookInTurn(board, eyes, seen, (from) => look(board, from, seen));
}
