// Strokes of a loaded brush, and the clouds and stars of a woodblock print. All are outlined, so they read on any ground.

import type { Point } from '../geometry.ts';
import { BLACK, fill, lines, noise, type Pen, stroke, TURN, WHITE } from './ink.ts';

/** A line, from 0 to 1. */
export type Curve = (share: number) => Point;

/** How far `time` is through the span from `start` to `end`. */
export function during(time: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (time - start) / (end - start)));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function polar(angle: number, radius: number): Point {
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

/** Paints with the origin moved, scaled and turned. */
export function placed(pen: Pen, [x, y]: Point, scale: number, angle: number, paint: () => void): void {
  if (scale <= 0) return;
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

/** Fills the path inside an outline. */
export function inked(pen: Pen, colour: string, outline = BLACK, width = 0.06): void {
  stroke(pen, outline, width);
  fill(pen, colour);
}

const SAMPLES = 22;

/** Makes the path of a stroke along part of a curve, which swells towards its head and is pointed at both ends. */
export function swash(pen: Pen, curve: Curve, tail: number, head: number, width: number): void {
  pen.beginPath();
  if (head <= tail) return;
  const sides = Array.from({ length: SAMPLES + 1 }, (_, index): [Point, Point] => {
    const share = index / SAMPLES;
    const along = tail + (head - tail) * share;
    const [[x, y], [nextX, nextY]] = [curve(along), curve(along + 0.001)];
    const half = (width / 2) * Math.sin(Math.PI * share ** 1.7);
    const [across, down] = polar(Math.atan2(nextY - y, nextX - x) + TURN / 4, half);
    return [
      [x + across, y + down],
      [x - across, y - down],
    ];
  });
  lines(pen, [...sides.map(([left]) => left), ...sides.map(([, right]) => right).reverse()].flat());
  pen.closePath();
}

/** Winds inward from `radius`, starting at `angle`. */
export function spiral(radius: number, angle: number, turns: number): Curve {
  return (share) => polar(angle + share * turns * TURN, radius * (1 - 0.85 * share));
}

export function star(pen: Pen, points: number, outer: number, inner: number, luck?: number): void {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const reach = luck === undefined ? outer : outer * (0.6 + 0.4 * noise(index, luck));
    return polar((index * TURN) / (2 * points), index % 2 ? inner : reach);
  });
  lines(pen, corners.flat());
  pen.closePath();
}

/** Its billows swell, drift apart and shrink away as `life` goes from 0 to 1. */
export function cloud(pen: Pen, life: number, luck: number, colour = WHITE, line = BLACK): void {
  const swell = easeOut(during(life, 0, 0.22));
  const billows = Array.from({ length: 8 }, (_, index) => {
    const isHeart = index === 7;
    const left = 1 - during(life, isHeart ? 0.35 : 0.45, isHeart ? 0.65 : 0.8 + 0.2 * noise(index, luck, 1)) ** 2;
    const [x, y] = polar((index / 7 + luck) * TURN, isHeart ? 0 : 0.33 * swell + 0.25 * life);
    return { x, y: y - 0.2 * life, radius: (isHeart ? 0.38 : 0.21 + 0.11 * noise(index, luck)) * swell * left };
  }).filter(({ radius }) => radius > 0.02);
  pen.beginPath();
  for (const { x, y, radius } of billows) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, TURN);
  }
  inked(pen, colour, line);
  for (const [index, { x, y, radius }] of billows.entries()) {
    if (index % 2 === 0) continue;
    placed(pen, [x, y], radius, 0, () => {
      swash(pen, spiral(0.75, index, 1.3), 0, 1, 0.15);
      fill(pen, line, 0.75);
    });
  }
}
