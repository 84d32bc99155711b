// E-12: a body fills a square of cells. One cell is a body too, and each question here is quick for it.
import { type Area, inArea } from './area.ts';
import {
  type Board,
  canStep,
  isBlocked,
  isImpassable,
  isObscured,
  isOnBoard,
  isSolid,
  isSteep,
  levelAt,
} from './board.ts';
import { type Cell, cellDistance, type Diagonals } from './cell.ts';
import { type Crossing, exceeds, MOST_RISE } from './relief.ts';

export const LARGEST_BODY = 4;
const TURN = 2 * Math.PI;

/** It fills `size` cells, by default one, from `at` right and down. */
export interface Body {
  readonly at: Cell;
  readonly size?: number | undefined;
}

/** Whether a token, a character or anything else that may have a place has one. */
export function isPlaced<T extends { readonly at?: Cell | undefined }>(thing: T | undefined): thing is T & Body {
  return thing?.at !== undefined;
}

/** Row by row. */
export function cellsOfBody({ at, size = 1 }: Body): Cell[] {
  if (size === 1) return [at];
  const cells: Cell[] = [];
  for (let y = at[1]; y < at[1] + size; y++) for (let x = at[0]; x < at[0] + size; x++) cells.push([x, y]);
  return cells;
}

/** Each cell that a body fills at some time along a path of its `at`. */
export function cellsSwept(path: readonly Cell[], size = 1): readonly Cell[] {
  if (size === 1) return path;
  const cells = path.flatMap((at) => cellsOfBody({ at, size }));
  return [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];
}

export function someCellOf(body: Body, test: (cell: Cell) => boolean): boolean {
  return (body.size ?? 1) === 1 ? test(body.at) : cellsOfBody(body).some((cell) => test(cell));
}

export function covers({ at, size = 1 }: Body, cell: Cell): boolean {
  return cell[0] >= at[0] && cell[1] >= at[1] && cell[0] < at[0] + size && cell[1] < at[1] + size;
}

export function overlaps(a: Body, b: Body): boolean {
  const across = b.at[0] - a.at[0];
  const down = b.at[1] - a.at[1];
  return Math.max(across, down) < (a.size ?? 1) && Math.min(across, down) > -(b.size ?? 1);
}

/** The body's own cell that is nearest to another. */
export function nearestCell({ at, size = 1 }: Body, to: Cell): Cell {
  if (size === 1) return at;
  return [Math.min(Math.max(to[0], at[0]), at[0] + size - 1), Math.min(Math.max(to[1], at[1]), at[1] + size - 1)];
}

/** A cell of each, where two bodies are closest. */
export function nearestCells(a: Body, b: Body): [Cell, Cell] {
  const from = nearestCell(a, b.at);
  return [from, nearestCell(b, from)];
}

/** Between their nearest cells, so neighbours are 1 apart. */
export function bodyDistance(a: Body, b: Body, diagonals: Diagonals): number {
  const from = nearestCell(a, b.at);
  return cellDistance(from, nearestCell(b, from), diagonals);
}

/** S-11: whether one is too far above the other for arms to reach. A larger body is taller too. */
export function isOutOfArmsReach(board: Board, a: Body, b: Body): boolean {
  if (!board.relief) return false;
  const from = nearestCell(a, b.at);
  const above = levelAt(board, nearestCell(b, from)) - levelAt(board, from);
  return exceeds(Math.abs(above), (above > 0 ? a : b).size ?? 1);
}

/** Whether some cell of one is within `reach` cells of some cell of the other, with no wall between the two. */
export function bodyReaches(board: Board, a: Body, b: Body, reach = Infinity, diagonals: Diagonals = 'one'): boolean {
  const from = nearestCell(a, b.at);
  const to = nearestCell(b, from);
  if (cellDistance(from, to, diagonals) > reach || (reach <= 1 && isOutOfArmsReach(board, a, b))) return false;
  if (!isBlocked(board, from, to)) return true;
  if ((a.size ?? 1) === 1 && (b.size ?? 1) === 1) return false;
  return someCellOf(a, (one) =>
    someCellOf(b, (other) => cellDistance(one, other, diagonals) <= reach && !isBlocked(board, one, other)),
  );
}

/** Whether one cell can be seen from another, past walls and mist. */
export function isInSight(board: Board, from: Cell, to: Cell): boolean {
  return !isBlocked(board, from, to) && !isObscured(board, from, to);
}

/** Whether some cell of one can be seen from some cell of the other, past walls and mist. */
export function bodySees(board: Board, a: Body, b: Body): boolean {
  if (board.mists().length === 0) return bodyReaches(board, a, b);
  return someCellOf(a, (one) => someCellOf(b, (other) => isInSight(board, one, other)));
}

/** Whether an area holds any cell of a body. A cone or a line starts at the user's cell that is nearest the aim. */
export function areaCatches(board: Board, area: Area, user: Body, aim: Cell, body: Body): boolean {
  const from = nearestCell(user, aim);
  return someCellOf(body, (cell) => inArea(board, area, from, aim, cell));
}

export function isAllOnBoard(board: Board, { at, size = 1 }: Body): boolean {
  return isOnBoard(board, at) && (size === 1 || isOnBoard(board, [at[0] + size - 1, at[1] + size - 1]));
}

/** Whether a wall, a window, a closed door or a ledge runs between two cells of a body that is all on the board. */
export function isCutByWall(board: Board, { at: [left, top], size = 1 }: Body): boolean {
  if (size === 1) return false;
  const barriers = board.impassable();
  const isParted = (x: number, y: number, across: number, down: number): boolean => {
    const crossing = board.relief?.crossing([x, y], [x + across, y + down]);
    return (
      barriers.stopStep(x, y, across, down) ||
      (crossing !== undefined && exceeds(Math.max(crossing.rise, crossing.drop), MOST_RISE))
    );
  };
  const [right, bottom] = [left + size - 1, top + size - 1];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (x < right && isParted(x, y, 1, 0)) return true;
      if (y < bottom && isParted(x, y, 0, 1)) return true;
      if (x < right && y < bottom && (isParted(x, y, 1, 1) || isParted(x + 1, y, -1, 1))) return true;
    }
  }
  return false;
}

/** Whether the map has room for a body: all on the board, on nothing solid, and with no wall through it. */
export function bodyFits(board: Board, body: Body): boolean {
  return isAllOnBoard(board, body) && !someCellOf(body, (cell) => isSolid(board, cell)) && !isCutByWall(board, body);
}

/**
 * Whether a large body's diagonal step catches on a wall. Every other cell of it steps within the place that it leaves
 * or the one that it enters, so if it fits both, only its two outer corners can.
 */
export function catchesCorner(board: Board, { at: [x, y], size = 1 }: Body, across: number, down: number): boolean {
  if (size === 1 || across === 0 || down === 0) return false;
  const far = size - 1;
  const isStopped = (cornerX: number, cornerY: number): boolean =>
    isImpassable(board, [cornerX, cornerY], [cornerX + across, cornerY + down]);
  return across === down
    ? isStopped(x + far, y) || isStopped(x, y + far)
    : isStopped(x, y) || isStopped(x + far, y + far);
}

/** S-11: whether a step would be a climb or a fall for any cell of a body. */
export function isSteepFor(board: Board, body: Body, to: Cell): boolean {
  if (!board.relief) return false;
  if ((body.size ?? 1) === 1) return isSteep(board, body.at, to);
  const [across, down] = [to[0] - body.at[0], to[1] - body.at[1]];
  return someCellOf(body, (cell) => isSteep(board, cell, [cell[0] + across, cell[1] + down]));
}

/** S-11: the most that any cell of a body rises and drops on the straight way to a place. */
export function crossingOf({ relief }: Board, body: Body, to: Cell): Crossing {
  const [across, down] = [to[0] - body.at[0], to[1] - body.at[1]];
  const all = relief ? cellsOfBody(body).map((cell) => relief.crossing(cell, [cell[0] + across, cell[1] + down])) : [];
  return { rise: Math.max(0, ...all.map(({ rise }) => rise)), drop: Math.max(0, ...all.map(({ drop }) => drop)) };
}

/** Whether a wall that reaches the ceiling, a window or a closed door is on the straight way of any cell of a body. */
export function isWalledOff(board: Board, body: Body, to: Cell): boolean {
  const [across, down] = [to[0] - body.at[0], to[1] - body.at[1]];
  return someCellOf(body, ([x, y]) => isImpassable(board, [x, y], [x + across, y + down]));
}

/** S-11: where a body that is pushed a step over an edge lands, clear of it. Undefined if there is no fall that way. */
export function landingBeyond(board: Board, body: Body, [across, down]: Cell): Cell | undefined {
  const { at, size = 1 } = body;
  if (!isSteepFor(board, body, [at[0] + across, at[1] + down])) return undefined;
  const to: Cell = [at[0] + size * across, at[1] + size * down];
  const isOpen = bodyFits(board, { at: to, size }) && !isWalledOff(board, body, to);
  return isOpen && !exceeds(crossingOf(board, body, to).rise, MOST_RISE) ? to : undefined;
}

/** Whether the map lets a whole body walk one step, which leaves it at `to`. */
export function canBodyStep(board: Board, body: Body, to: Cell): boolean {
  const { at, size = 1 } = body;
  if (!canStep(board, at, to)) return false;
  return (
    size === 1 ||
    (bodyFits(board, { at: to, size }) &&
      !isSteepFor(board, body, to) &&
      !catchesCorner(board, body, to[0] - at[0], to[1] - at[1]))
  );
}

/** Every `at` from which a body of a size would cover a cell, starting with the cell itself. */
export function placesCovering([x, y]: Cell, size = 1): Cell[] {
  return cellsOfBody({ at: [x - size + 1, y - size + 1], size }).reverse();
}

/** Every `at` from which a body of a size would be next to another, clockwise from the east. */
export function placesBeside(other: Body, size = 1): Cell[] {
  const shift = ((other.size ?? 1) - size) / 2;
  const bearing = ([x, y]: Cell): number =>
    (Math.atan2(y - other.at[1] - shift, x - other.at[0] - shift) + TURN) % TURN;
  const around = { at: [other.at[0] - size, other.at[1] - size] as const, size: (other.size ?? 1) + size + 1 };
  return cellsOfBody(around)
    .filter((at) => !overlaps({ at, size }, other))
    .sort((a, b) => bearing(a) - bearing(b));
}

/** C-10: whether any of these cells is within a body's arm's reach, with no wall between. */
export function isWithinReach(board: Board, body: Body, cells: readonly Cell[]): boolean {
  return cells.some((at) => bodyReaches(board, body, { at }, 1));
}
