// The small marks of a night's work. Those that are given no place are painted about the centre of their token or cell.

import type { Cell } from '../../../board/index.ts';
import { centreOf, type Point } from '../geometry.ts';
import { contourOf } from './contour.ts';
import { BLACK, box, circle, fill, lines, type Palette, type Pen, stroke, VERMILION, WHITE, write } from './ink.ts';
import { placed } from './strokes.ts';

const FLAME = '#ffd36b';

/** A paper lantern. One that is out is grey, and struck through. */
export function paintLantern(pen: Pen, lit: boolean): void {
  for (const halo of lit ? [0.36, 0.48] : []) {
    circle(pen, 0, 0, halo);
    fill(pen, '#fff0b8', 0.25);
  }
  box(pen, -0.11, -0.29, 0.22, 0.58, 0.03);
  fill(pen, BLACK);
  pen.beginPath();
  pen.ellipse(0, 0, 0.2, 0.23, 0, 0, 2 * Math.PI);
  fill(pen, lit ? FLAME : '#8a8f9c');
  stroke(pen, BLACK, 0.035);
  lines(pen, [-0.16, -0.11, 0.16, -0.11], [-0.19, 0, 0.19, 0], [-0.16, 0.11, 0.16, 0.11]);
  stroke(pen, lit ? VERMILION : BLACK, 0.02, 0.6);
  if (lit) return;
  lines(pen, [-0.26, 0.26, 0.26, -0.26]);
  stroke(pen, BLACK, 0.1);
  stroke(pen, WHITE, 0.04);
}

export function paintCarriedLantern(pen: Pen): void {
  placed(pen, [-0.38, 0.3], 0.6, 0, () => paintLantern(pen, true));
}

/** A beak, which the token's body then half covers. */
export function paintFacing(pen: Pen, [across, down]: Cell, colour: string): void {
  // A square token reaches further at its corners.
  const base = across && down ? 0.42 : 0.33;
  pen.save();
  pen.rotate(Math.atan2(down, across));
  lines(pen, [base, -0.24, base + 0.35, 0, base, 0.24, base, -0.24]);
  stroke(pen, BLACK, 0.11, 0.4);
  fill(pen, colour);
  stroke(pen, WHITE, 0.045);
  pen.restore();
}

/** A question mark on a disc, or an exclamation mark on a triangle. It stays legible however small the map is. */
export function paintAlertness(pen: Pen, state: 'suspicious' | 'alerted', zoom: number): void {
  placed(pen, [0.36, -0.42], Math.max(1, 36 / zoom), 0, () => {
    if (state === 'alerted') lines(pen, [0, -0.3, 0.28, 0.19, -0.28, 0.19, 0, -0.3]);
    else circle(pen, 0, 0, 0.22);
    fill(pen, state === 'alerted' ? VERMILION : FLAME);
    stroke(pen, state === 'alerted' ? WHITE : BLACK, 0.04);
    write(pen, state === 'alerted' ? '!' : '?', 0, 0.03, { size: 0.38, colour: state === 'alerted' ? WHITE : BLACK });
  });
}

/** Where somebody would be looked at. */
export function paintEye(pen: Pen, at: Cell, zoom: number): void {
  placed(pen, centreOf(at), Math.max(1, 34 / zoom), 0, () => {
    pen.beginPath();
    pen.moveTo(-0.36, 0);
    pen.quadraticCurveTo(0, -0.42, 0.36, 0);
    pen.quadraticCurveTo(0, 0.42, -0.36, 0);
    fill(pen, WHITE);
    stroke(pen, BLACK, 0.05);
    circle(pen, 0, 0, 0.15);
    fill(pen, VERMILION);
    circle(pen, 0, 0, 0.06);
    fill(pen, BLACK);
  });
}

interface Ripples {
  at: Cell;
  cells: readonly Cell[];
  /** Only its edge is drawn. */
  faint?: boolean;
}

/** Rings that spread from a noise, over the cells that it reaches. */
export function paintRipples(pen: Pen, colour: string, { at, cells, faint }: Ripples, zoom: number): void {
  const outline = contourOf(cells);
  const furthest = cells.reduce((most, [x, y]) => Math.max(most, Math.hypot(x - at[0], y - at[1])), 0);
  pen.save();
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = Math.max(0.05, 2 / zoom);
  pen.setLineDash([]);
  pen.globalAlpha = faint ? 0.45 : 1;
  pen.stroke(outline);
  pen.globalAlpha = faint ? 0 : 0.1;
  pen.fill(outline);
  pen.globalAlpha = 1;
  pen.clip(outline);
  for (let radius = 0.7; !faint && radius < furthest + 1; radius++) {
    circle(pen, ...centreOf(at), radius);
    stroke(pen, colour, 1.5 / zoom, 0.75 - (0.55 * radius) / (furthest + 1));
  }
  pen.restore();
}

/** A knob on an arm, the same size on the screen at any zoom. */
export function paintHandle(pen: Pen, { ink, paper }: Palette, from: Point, [x, y]: Point, zoom: number): void {
  placed(pen, [x, y], 1 / zoom, Math.atan2(y - from[1], x - from[0]), () => {
    lines(pen, [-26, 0, 0, 0]);
    stroke(pen, paper, 5);
    stroke(pen, ink, 2);
    circle(pen, 0, 0, 13);
    fill(pen, paper);
    stroke(pen, ink, 2);
    lines(pen, [-4, -3, 0, -7, 4, -3], [-4, 3, 0, 7, 4, 3]);
    stroke(pen, ink, 2);
  });
}
