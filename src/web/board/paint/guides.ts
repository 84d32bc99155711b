// What is drawn over the map while somebody makes up their mind.
import type { Cell, Rect } from '../../../board/index.ts';
import { box, circle, fill, lines, type Palette, type Pen, type Point, stroke, trace, write } from './ink.ts';

export type Tone = 'ally' | 'accent' | 'ink' | 'good';

export type Guide = { tone: Tone } & (
  | { kind: 'cells'; cells: readonly Cell[]; faint?: boolean }
  | { kind: 'path'; cells: readonly Cell[]; dashed?: boolean }
  | { kind: 'line'; points: readonly number[] }
  | { kind: 'rect'; rect: Rect }
  | { kind: 'ring'; at: Cell; radius: number; dashed?: boolean }
  | { kind: 'note'; at: Point; text: string }
);

function paintCells(pen: Pen, colour: string, cells: readonly Cell[], faint: boolean): void {
  const held = new Set(cells.map(String));
  pen.beginPath();
  for (const [x, y] of cells) pen.rect(x, y, 1, 1);
  fill(pen, colour, faint ? 0.09 : 0.22);
  pen.beginPath();
  for (const [x, y] of cells) {
    if (!held.has(`${x},${y - 1}`)) trace(pen, [x, y, x + 1, y]);
    if (!held.has(`${x},${y + 1}`)) trace(pen, [x, y + 1, x + 1, y + 1]);
    if (!held.has(`${x - 1},${y}`)) trace(pen, [x, y, x, y + 1]);
    if (!held.has(`${x + 1},${y}`)) trace(pen, [x + 1, y, x + 1, y + 1]);
  }
  stroke(pen, colour, 0.045, 0.8, faint ? [0.1, 0.15] : []);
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
      paintCells(pen, colour, guide.cells, guide.faint ?? false);
      break;
    case 'path': {
      const [x, y] = guide.cells.at(-1) ?? [0, 0];
      lines(
        pen,
        guide.cells.flat().map((coordinate) => coordinate + 0.5),
      );
      edged(0.08, guide.dashed);
      circle(pen, x + 0.5, y + 0.5, 0.14);
      stroke(pen, palette.paper, 0.08);
      fill(pen, colour);
      break;
    }
    case 'line':
      lines(pen, guide.points);
      edged(0.1);
      break;
    case 'rect':
      box(pen, ...guide.rect, 0.06);
      fill(pen, colour, 0.12);
      edged(0.05);
      break;
    case 'ring':
      circle(pen, guide.at[0] + 0.5, guide.at[1] + 0.5, guide.radius);
      edged(guide.dashed ? 0.04 : 0.08, guide.dashed);
      break;
    case 'note':
      write(pen, guide.text, guide.at[0], guide.at[1] - 14 / zoom, {
        size: 14 / zoom,
        colour: palette.paper,
        plate: colour,
      });
  }
}
