// Dusk and night, as a wash over the ground with the light lifted out of it. Its edges are those of the cells that the
// rules call bright and dim. The outlines are traced once, so a repaint only fills them.
import type { Cell } from '../../../board/index.ts';
import type { SceneMap } from '../../../engine/state/kinds.ts';
import { centreOf, type Point } from '../geometry.ts';
import { contourOf } from './contour.ts';
import type { Pen } from './ink.ts';

/** What one light makes bright, and what it makes bright or dim. */
interface Pool {
  at: Cell;
  radius: number;
  bright: readonly Cell[];
  lit: readonly Cell[];
}

export interface Darkness {
  hour: 'dusk' | 'night';
  pools: readonly Pool[];
  dimReach: number;
  /** What is bright by a light that is out of sight. */
  stray: readonly Cell[];
  /** All that is bright, and all that some light makes bright or dim. */
  bright: readonly Cell[];
  lit: readonly Cell[];
}

const WASHES = {
  dusk: { light: 'rgb(44 30 112 / 0.54)', dark: 'rgb(30 20 84 / 0.64)' },
  night: { light: 'rgb(9 18 62 / 0.76)', dark: 'rgb(6 12 46 / 0.8)' },
};
/** How much of the wash is lifted. */
const LIFTED = { dim: 0.13, bright: 0.52 };

/** From the flame outward: over the bright cells, and over those and the dim ones. */
const FLAME = [
  'rgb(255 244 190 / 0.85)',
  'rgb(255 206 100 / 0.34)',
  'rgb(246 170 60 / 0.14)',
  'rgb(236 150 50 / 0.06)',
];
const HALO = ['rgb(255 170 60 / 0.4)', 'rgb(250 156 56 / 0.32)', 'rgb(236 136 56 / 0.18)', 'rgb(220 120 60 / 0.04)'];

function glowAt(pen: Pen, at: Point, radius: number, colours: readonly string[]): CanvasGradient {
  const glow = pen.createRadialGradient(...centreOf(at), 0, ...centreOf(at), radius + 0.5);
  for (const [index, colour] of colours.entries()) glow.addColorStop(index / (colours.length - 1), colour);
  return glow;
}

/** A pool on the move is laid over the darkness, which is then not painted again at every step. */
export function paintCarriedPool(
  pen: Pen,
  { at, radius, bright, lit }: { at: Point; radius: number; bright: Path2D; lit: Path2D },
  dimReach: number,
): void {
  pen.fillStyle = 'rgb(240 214 170 / 0.2)';
  pen.fill(bright);
  pen.fillStyle = glowAt(pen, at, radius + dimReach, HALO);
  pen.fill(lit);
  pen.fillStyle = glowAt(pen, at, radius, FLAME);
  pen.fill(bright);
}

/** It rubs out, so it must be the first thing on its canvas. */
export function darknessPainter(
  darkness: Darkness,
  { width, height, picture }: SceneMap,
  darkTheme: boolean,
): (pen: Pen) => void {
  const { hour, dimReach } = darkness;
  const [bright, lit] = [contourOf(darkness.bright), contourOf(darkness.lit)];
  const stray = contourOf(darkness.stray);
  const pools = darkness.pools.map((pool) => ({ ...pool, bright: contourOf(pool.bright), lit: contourOf(pool.lit) }));
  return (pen) => {
    pen.save();
    pen.fillStyle = WASHES[hour][darkTheme ? 'dark' : 'light'];
    // A picture is darker than paper to begin with.
    pen.globalAlpha = picture ? 0.8 : 1;
    pen.fillRect(0, 0, width, height);
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = `rgb(0 0 0 / ${LIFTED.dim})`;
    // At dusk all is dim already.
    if (hour === 'night') pen.fill(lit);
    pen.fillStyle = `rgb(0 0 0 / ${LIFTED.bright})`;
    pen.fill(bright);
    pen.globalCompositeOperation = 'source-over';
    pen.fillStyle = 'rgb(240 170 70 / 0.07)';
    if (hour === 'night') pen.fill(lit);
    pen.fillStyle = 'rgb(250 180 70 / 0.28)';
    pen.fill(stray);
    for (const { at, radius, ...pool } of pools) {
      pen.fillStyle = glowAt(pen, at, radius + dimReach, HALO);
      pen.fill(hour === 'night' ? pool.lit : pool.bright);
      pen.fillStyle = glowAt(pen, at, radius, FLAME);
      pen.fill(pool.bright);
    }
    pen.restore();
  };
}
