import { box, circle, type Pen } from './ink.ts';

/** What a solid is painted with. Its top left corner is at the origin. */
export interface Brush {
  pen: Pen;
  width: number;
  height: number;
  luck(salt: number): number;
  /** Fills the path with a wash, and outlines it. */
  body(wash: string): void;
  detail(alpha?: number): void;
}

export function disc(brush: Brush, share: number, wash: string): void {
  circle(brush.pen, brush.width / 2, brush.height / 2, Math.min(brush.width, brush.height) * share);
  brush.body(wash);
}

export function slab(brush: Brush, inset: number, wash: string): void {
  box(brush.pen, inset, inset, Math.max(0.1, brush.width - 2 * inset), Math.max(0.1, brush.height - 2 * inset), 0.05);
  brush.body(wash);
}
