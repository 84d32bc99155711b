// What guards can see. Watched cells are hatched inside a solid line, and a flank is dotted inside a broken one, so
// that neither is told by colour alone.

import type { Cell } from '../../../board/index.ts';
import { penOn } from '../../faces/images.ts';
import { centreOf, rectsMeet } from '../geometry.ts';
import { contourOf } from './contour.ts';
import { areaOn, circle, fill, lines, type Palette, type Pen, resolutionOf, stroke } from './ink.ts';
import { placed } from './strokes.ts';

export interface Danger {
  watched: readonly Cell[];
  /** Seen, but watched by nobody. */
  flank: readonly Cell[];
  /** Those of either in which there is cover from all who see them. */
  cover: readonly Cell[];
}

/** Pixels to a cell, below which a texture is only a haze. */
const FINEST_TEXTURE = 10;

type Texture = (tile: Pen, colour: string) => void;

/** The last of each, since what a walking guard sees is painted at every frame. */
const patterns = new Map<Texture, { key: string; pattern: CanvasPattern }>();

/** A texture one cell square, as sharp as the canvas that it is for. */
function patternOf(pen: Pen, texture: Texture, colour: string): CanvasPattern {
  const side = Math.ceil(resolutionOf(pen));
  const key = `${side} ${colour}`;
  const kept = patterns.get(texture);
  if (kept?.key === key) return kept.pattern;
  const tile = penOn(side);
  tile.scale(side, side);
  texture(tile, colour);
  const pattern = pen.createPattern(tile.canvas, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(1 / side));
  patterns.set(texture, { key, pattern });
  return pattern;
}

function hatch(tile: Pen, colour: string): void {
  lines(tile, ...[0, 0.5, 1, 1.5, 2].map((x) => [x + 1, -1, x - 2, 2]));
  stroke(tile, colour, 0.04, 0.75);
}

function stipple(tile: Pen, colour: string): void {
  for (const [x, y] of [
    [0.25, 0.25],
    [0.75, 0.25],
    [0.25, 0.75],
    [0.75, 0.75],
  ] as const) {
    circle(tile, x, y, 0.035);
    fill(tile, colour, 0.8);
  }
}

/** A small shield, about the origin. */
function paintCover(pen: Pen, { paper, good }: Palette): void {
  pen.beginPath();
  pen.moveTo(0, -0.2);
  pen.quadraticCurveTo(0.08, -0.14, 0.17, -0.14);
  pen.quadraticCurveTo(0.19, 0.12, 0, 0.22);
  pen.quadraticCurveTo(-0.19, 0.12, -0.17, -0.14);
  pen.quadraticCurveTo(-0.08, -0.14, 0, -0.2);
  stroke(pen, paper, 0.08, 0.9);
  fill(pen, good);
}

/** Only the border of what is watched. */
export function borderPainter({ watched }: Danger, palette: Palette): (pen: Pen, zoom: number) => void {
  const border = contourOf(watched);
  return (pen, zoom) => {
    pen.save();
    pen.strokeStyle = palette.danger;
    pen.globalAlpha = 0.6;
    pen.lineWidth = Math.max(0.04, 1.5 / zoom);
    pen.stroke(border);
    pen.restore();
  };
}

/** `faint` is for what other guards see, while one is being looked at. */
export function dangerPainter(danger: Danger, palette: Palette, faint: boolean): (pen: Pen, zoom: number) => void {
  const [watched, flank] = [contourOf(danger.watched), contourOf(danger.flank)];
  return (pen, zoom) => {
    const line = Math.max(0.04, 1.5 / zoom);
    const shade = (area: Path2D, texture: Texture, dash: number[]): void => {
      pen.fillStyle = pen.strokeStyle = palette.danger;
      pen.globalAlpha = faint ? 0.4 : 1;
      pen.lineWidth = line;
      pen.setLineDash(dash);
      pen.stroke(area);
      if (zoom < FINEST_TEXTURE) pen.globalAlpha *= dash.length ? 0.06 : 0.18;
      else pen.fillStyle = patternOf(pen, texture, palette.danger);
      pen.fill(area);
    };
    pen.save();
    shade(flank, stipple, [2 * line, 4 * line]);
    shade(watched, hatch, []);
    pen.restore();
    const area = areaOn(pen);
    for (const cell of zoom < FINEST_TEXTURE ? [] : danger.cover)
      if (rectsMeet([...cell, 1, 1], area)) placed(pen, centreOf(cell), 1, 0, () => paintCover(pen, palette));
  };
}
