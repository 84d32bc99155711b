import { ICON_SIZE } from '../../icons/outlines.ts';
import type { Point } from '../geometry.ts';
import type { Pen } from './ink.ts';

const paths = new Map<string, Path2D>();

/** About its centre. Nothing is painted until the outlines have come. */
export function paintIcon(pen: Pen, outline: string | undefined, [x, y]: Point, size: number, colour: string): void {
  if (!outline) return;
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_SIZE, size / ICON_SIZE);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}
