// What is drawn over the map while somebody makes up their mind.
import type { Cell, Rect, Segment } from '../../../board/index.ts';
import { centreOf, type Point } from '../geometry.ts';
import { box, circle, fill, lines, type Palette, type Pen, stroke, trace, write } from './ink.ts';
import { paintEye, paintHandle, paintRipples } from './night-marks.ts';
import { paintRoute, type Route } from './route.ts';

export type Tone = 'ally' | 'accent' | 'ink' | 'noise';

export type Guide = { tone: Tone } & (
  | { kind: 'cells'; cells: readonly Cell[] }
  | { kind: 'dots'; cells: readonly Cell[] }
  | { kind: 'edges'; edges: readonly Segment[]; dashed?: boolean; faint?: boolean }
  /** A path or a ring with a `size` is drawn about the middle of a body so large. */
  | { kind: 'path'; cells: readonly Cell[]; size?: number; dashed?: boolean }
  | { kind: 'line'; points: readonly number[]; dashed?: boolean }
  | { kind: 'rect'; rect: Rect }
  | { kind: 'ring'; at: Cell; size?: number; radius: number; dashed?: boolean }
  | { kind: 'ripples'; at: Cell; cells: readonly Cell[]; faint?: boolean }
  | { kind: 'eye'; at: Cell }
  | { kind: 'handle'; from: Point; at: Point }
  | { kind: 'route'; route: Route }
  | { kind: 'note'; at: Point; text: string }
  /** Smaller and paler than a note, for what stays on show. */
  | { kind: 'caption'; at: Point; text: string; faint?: boolean }
);

/** The sides of these cells that face a cell for which `isOutside` holds. */
export function edgesOf(cells: readonly Cell[], isOutside: (x: number, y: number) => boolean): Segment[] {
  const edges: Segment[] = [];
  for (const [x, y] of cells) {
    if (isOutside(x, y - 1)) edges.push([x, y, x + 1, y]);
    if (isOutside(x, y + 1)) edges.push([x, y + 1, x + 1, y + 1]);
    if (isOutside(x - 1, y)) edges.push([x, y, x, y + 1]);
    if (isOutside(x + 1, y)) edges.push([x + 1, y, x + 1, y + 1]);
  }
  return edges;
}

export function outlineOf(cells: readonly Cell[]): Segment[] {
  const held = new Set(cells.map(String));
  return edgesOf(cells, (x, y) => !held.has(`${x},${y}`));
}

export function paintGuide(pen: Pen, palette: Palette, guide: Guide, zoom: number): void {
  const colour = palette[guide.tone];
  const edged = (width: number, dashed?: boolean): void => {
    const least = Math.max(width, 2 / zoom);
    const dash = dashed ? [least, 3 * least] : [];
    stroke(pen, palette.paper, least * 1.9, 0.8, dash);
    stroke(pen, colour, least, 1, dash);
  };
  switch (guide.kind) {
    case 'cells':
      pen.beginPath();
      for (const [x, y] of guide.cells) pen.rect(x, y, 1, 1);
      fill(pen, colour, 0.2);
      break;
    case 'dots':
      for (const [x, y] of guide.cells) {
        circle(pen, x + 0.5, y + 0.5, 0.07);
        fill(pen, colour, 0.55);
      }
      break;
    case 'edges':
      pen.beginPath();
      for (const edge of guide.edges) trace(pen, edge);
      if (guide.faint) stroke(pen, colour, 1.5 / zoom, 0.45);
      else edged(0.045, guide.dashed);
      break;
    case 'path': {
      const points = guide.cells.map((cell) => centreOf(cell, guide.size));
      const [x, y] = points.at(-1) ?? [0, 0];
      lines(pen, points.flat());
      edged(0.08, guide.dashed);
      circle(pen, x, y, 0.14);
      stroke(pen, palette.paper, 0.08);
      fill(pen, colour);
      break;
    }
    case 'line':
      lines(pen, guide.points);
      edged(guide.dashed ? 0.04 : 0.1, guide.dashed);
      break;
    case 'rect':
      box(pen, ...guide.rect, 0.06);
      fill(pen, colour, 0.12);
      edged(0.05);
      break;
    case 'ring':
      circle(pen, ...centreOf(guide.at, guide.size), guide.radius * (guide.size ?? 1));
      edged(guide.dashed ? 0.04 : 0.08, guide.dashed);
      break;
    case 'ripples':
      paintRipples(pen, colour, guide, zoom);
      break;
    case 'eye':
      paintEye(pen, guide.at, zoom);
      break;
    case 'handle':
      paintHandle(pen, palette, guide.from, guide.at, zoom);
      break;
    case 'route':
      paintRoute(pen, palette, guide.route, zoom, true);
      break;
    case 'caption':
      pen.globalAlpha = guide.faint ? 0.7 : 1;
      write(pen, guide.text, ...guide.at, { size: 12 / zoom, colour, plate: palette.paper });
      pen.globalAlpha = 1;
      break;
    case 'note':
      write(pen, guide.text, guide.at[0], guide.at[1] - 14 / zoom, {
        size: 14 / zoom,
        colour: palette.paper,
        plate: colour,
      });
  }
}
