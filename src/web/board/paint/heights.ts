// S-11, S-12: the edges of raised floors, low walls, and stairs.
import {
  type Board,
  type Cell,
  type CellSet,
  isOnBoard,
  levelAt,
  type Rect,
  type Segment,
  segmentLength,
} from '../../../board/index.ts';
import { middleOf } from '../geometry.ts';
import { box, fill, lines, type Palette, type Pen, stroke, write } from './ink.ts';

const SIDES: Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The side of a cell, and the way to the lower cell beyond it. */
interface Ledge {
  at: Cell;
  way: Cell;
  drop: number;
}

/** Every ledge lies on the rim of some floor. Under fog, a floor that is cut short has none at the cut. */
export function ledgesOf(board: Board, floors: readonly Rect[], explored: CellSet | undefined): Ledge[] {
  const ledges = new Map<string, Ledge>();
  const isKnown = (cell: Cell): boolean => isOnBoard(board, cell) && (explored?.has(...cell) ?? true);
  const note = (at: Cell, way: Cell): void => {
    const next: Cell = [at[0] + way[0], at[1] + way[1]];
    const drop = levelAt(board, at) - levelAt(board, next);
    if (drop === 0 || !isKnown(at) || !isKnown(next)) return;
    const ledge = drop > 0 ? { at, way, drop } : { at: next, way: [-way[0], -way[1]] as const, drop: -drop };
    ledges.set(`${ledge.at} ${ledge.way}`, ledge);
  };
  for (const [x, y, width, height] of floors) {
    const first = (edge: number, most: number): number => Math.max(0, Math.min(most, Math.ceil(edge - 0.5)));
    const [left, right] = [first(x, board.width), first(x + width, board.width) - 1];
    const [top, bottom] = [first(y, board.height), first(y + height, board.height) - 1];
    for (let column = left; column <= right; column++)
      for (const row of [top, bottom]) for (const way of SIDES) note([column, row], way);
    for (let row = top; row <= bottom; row++)
      for (const column of [left, right]) for (const way of SIDES) note([column, row], way);
  }
  return [...ledges.values()];
}

/** The light comes from the top left, so a shadow is longest to the right and below. */
export function paintLedges(pen: Pen, palette: Palette, ledges: readonly Ledge[]): void {
  for (const share of [1, 0.5]) {
    pen.beginPath();
    for (const {
      at: [x, y],
      way: [across, down],
      drop,
    } of ledges) {
      const depth = share * Math.min(0.5, 0.14 + 0.1 * drop) * (across + down > 0 ? 1 : 0.4);
      const near = (start: number, way: number): number => (way > 0 ? start + 1 : way < 0 ? start - depth : start);
      pen.rect(near(x, across), near(y, down), across ? depth : 1, down ? depth : 1);
    }
    fill(pen, '#000', 0.2);
  }
  const edges = ledges.map(({ at: [x, y], way: [across, down] }) => {
    const [left, top] = [x + Math.max(0, across), y + Math.max(0, down)];
    return [left, top, left + Math.abs(down), top + Math.abs(across)];
  });
  lines(pen, ...edges);
  stroke(pen, palette.ink, 0.06, 0.8);
}

export function paintHeight(pen: Pen, palette: Palette, text: string, [x, y]: Cell): void {
  if (text) write(pen, text, x, y, { size: 0.3, colour: palette.ink, plate: palette.paper });
}

/** A pale top tells it from one that reaches the ceiling. */
export function paintLowWall(pen: Pen, palette: Palette, segment: Segment, height: string): void {
  lines(pen, segment);
  stroke(pen, palette.dark ? '#d9d1c0' : palette.ink, 0.17);
  stroke(pen, palette.dark ? '#222' : palette.paper, 0.07, 1, [0.22, 0.16]);
  if (segmentLength(segment) >= 2) paintHeight(pen, palette, height, middleOf(segment));
}

export function paintExit(pen: Pen, palette: Palette, [x, y]: Cell, isSecret: boolean): void {
  box(pen, x + 0.08, y + 0.08, 0.84, 0.84, 0.12);
  fill(pen, palette.paper, 0.85);
  stroke(pen, palette.ally, 0.05, 1, isSecret ? [0.08, 0.12] : []);
  pen.translate(x, y);
  lines(
    pen,
    [0.22, 0.75, 0.22, 0.58, 0.41, 0.58, 0.41, 0.42, 0.59, 0.42, 0.59, 0.25, 0.78, 0.25, 0.78, 0.75, 0.22, 0.75],
  );
  fill(pen, palette.ally);
  pen.translate(-x, -y);
}
