import { type Board, isOnBoard } from './board.ts';
import type { Cell } from './cell.ts';
import { CellSet } from './cell-set.ts';
import { centre, distanceAt, distanceTo, type Line, lineBetween, sideOf, touches, UNIT } from './line.ts';

// The view is cut into thin sectors. A barrier that spans a whole sector hides all that lies beyond it there, so
// most cells are settled by their distance alone, and the rest get the exact test against a few barriers.
const SECTORS = 1024;
/** `& WRAP` is `% SECTORS`, without a division in the innermost loops. */
const WRAP = SECTORS - 1;
/** Rounding may only ever send a cell to the exact test. */
const BEARING_MARGIN = 1e-6;
const DISTANCE_MARGIN = UNIT / 100;

/** A barrier as the viewer sees it. Its sectors run clockwise, and `last` may pass SECTORS. */
interface Shadow {
  barrier: Line;
  first: number;
  last: number;
  nearest: number;
  farthest: number;
}

/** A direction in sectors, clockwise from east. It grows with the angle, which is all that is needed of it. */
function bearing(x: number, y: number): number {
  const lean = x / (Math.abs(x) + Math.abs(y));
  return (y >= 0 ? 1 - lean : 3 + lean) * (SECTORS / 4);
}

function shadowOf(barrier: Line, x: number, y: number): Shadow {
  const a = bearing(barrier.x1 - x, barrier.y1 - y);
  const b = bearing(barrier.x2 - x, barrier.y2 - y);
  const isClockwise = sideOf(barrier, x, y) >= 0;
  const start = (isClockwise ? a : b) + SECTORS;
  const turn = ((isClockwise ? b - a : a - b) + SECTORS) % SECTORS;
  // No barrier fills more than half the view: nearly a full turn is one seen end on, rounded below zero.
  const span = turn > SECTORS * 0.75 ? 0 : turn;
  return {
    barrier,
    first: Math.floor(start - BEARING_MARGIN),
    last: Math.floor(start + span + BEARING_MARGIN),
    nearest: distanceTo(barrier, x, y) - DISTANCE_MARGIN,
    farthest: Math.max(distanceAt(barrier, 0, x, y), distanceAt(barrier, 1, x, y)) + DISTANCE_MARGIN,
  };
}

/** For each sector, a distance past which everything is hidden. */
function horizonsOf(shadows: Shadow[]): Float64Array {
  const horizons = new Float64Array(SECTORS).fill(Infinity);
  for (const { first, last, farthest } of shadows) {
    for (let sector = first + 1; sector < last; sector++) {
      if (farthest < (horizons[sector & WRAP] ?? 0)) horizons[sector & WRAP] = farthest;
    }
  }
  return horizons;
}

/** For each sector, the shadows that begin within its horizon. */
function shadowsBySector(shadows: Shadow[], horizons: Float64Array): Shadow[][] {
  const sectors = Array.from(horizons, (): Shadow[] => []);
  for (const shadow of shadows) {
    for (let sector = shadow.first; sector <= shadow.last; sector++) {
      if (shadow.nearest <= (horizons[sector & WRAP] ?? 0)) sectors[sector & WRAP]?.push(shadow);
    }
  }
  return sectors;
}

function isHidden(from: Cell, cell: Cell, distance: number, shadows: Shadow[]): boolean {
  for (const { nearest, barrier } of shadows) {
    if (nearest <= distance && touches(lineBetween(from, cell), barrier)) return true;
  }
  return false;
}

/** The cells of a map to which `isBlocked` finds a clear line from `from`. */
export function visibleCells(board: Board, from: Cell): CellSet {
  if (board.first !== 0) throw new RangeError('Sight is worked out on a map, not on the open plain.');
  const visible = new CellSet(board.width, board.height);
  if (!isOnBoard(board, from)) return visible;
  const [fromX, fromY] = from;
  visible.add(fromX, fromY);
  const eye = lineBetween(from, from);
  if (board.barriers.some((barrier) => touches(eye, barrier))) return visible;

  const shadows = board.barriers.map((barrier) => shadowOf(barrier, centre(fromX), centre(fromY)));
  const horizons = horizonsOf(shadows);
  const sectors = shadowsBySector(shadows, horizons);
  const reach = Math.ceil(Math.max(...horizons) / UNIT);
  const right = Math.min(board.width - 1, fromX + reach);
  const bottom = Math.min(board.height - 1, fromY + reach);
  for (let y = Math.max(0, fromY - reach); y <= bottom; y++) {
    for (let x = Math.max(0, fromX - reach); x <= right; x++) {
      if (x === fromX && y === fromY) continue;
      const sector = Math.floor(bearing(x - fromX, y - fromY)) % SECTORS;
      const distance = Math.sqrt((x - fromX) ** 2 + (y - fromY) ** 2) * UNIT;
      if (distance > (horizons[sector] ?? 0)) continue;
      if (!isHidden(from, [x, y], distance, sectors[sector] ?? [])) visible.add(x, y);
    }
  }
  return visible;
}
