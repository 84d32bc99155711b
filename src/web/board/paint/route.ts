// A guard's round: a line of small arrows from stop to stop.
import type { Cell } from '../../../board/index.ts';
import { centreOf } from '../geometry.ts';
import { circle, fill, lines, type Palette, type Pen, stroke, write } from './ink.ts';

export interface Route {
  stops: readonly Cell[];
  /** One that is `blocked` has no way through, and goes straight. */
  legs: { cells: Cell[]; blocked: boolean }[];
  /** The way to where the guard is going to look. */
  errand?: Cell[];
  size?: number;
}

/** One at the far end of each step, so that a leg walked both ways shows both. */
function arrowsAlong(cells: readonly Cell[], size?: number): number[][] {
  return cells.slice(1).flatMap((cell, index) => {
    if (index % 2) return [];
    const [[fromX, fromY], [x, y]] = [centreOf(cells[index] as Cell, size), centreOf(cell, size)];
    const length = Math.hypot(x - fromX, y - fromY) / 0.12;
    const [across, down] = [(x - fromX) / length, (y - fromY) / length];
    const [tipX, tipY] = [x - across, y - down];
    return [[tipX - across - down, tipY - down + across, tipX, tipY, tipX - across + down, tipY - down - across]];
  });
}

export function paintRoute(pen: Pen, palette: Palette, route: Route, zoom: number, numbered: boolean): void {
  const { stops, legs, errand, size } = route;
  const width = Math.max(numbered ? 0.05 : 0.035, 1.5 / zoom);
  const walk = (cells: readonly Cell[], colour: string): void => {
    lines(
      pen,
      cells.flatMap((cell) => centreOf(cell, size)),
    );
    stroke(pen, palette.paper, 2.4 * width, 0.35);
    stroke(pen, colour, width * 0.7, numbered ? 0.9 : 0.6);
    lines(pen, ...arrowsAlong(cells, size));
    stroke(pen, colour, width);
  };
  for (const { cells, blocked } of legs) walk(cells, blocked ? palette.accent : palette.ink);
  if (errand) walk(errand, palette.noise);
  for (const [index, stop] of stops.entries()) {
    const [x, y] = centreOf(stop, size);
    const radius = numbered ? Math.max(0.24, 8 / zoom) : 0.11;
    circle(pen, x, y, radius);
    fill(pen, palette.paper);
    stroke(pen, palette.ink, width);
    if (numbered) write(pen, `${index + 1}`, x, y + 0.01, { size: 1.4 * radius, colour: palette.ink });
  }
}
