// Dusk and night, as a wash over the ground with the light lifted out of it. Its edges are those of the cells that the
// rules call bright and dim. The outlines are traced once, so a repaint only fills them.
import type { Cell, Size } from '../../../board/index.ts';
import { centreOf } from '../geometry.ts';
import { contourOf } from './contour.ts';
import type { Pen } from './ink.ts';

/** What one light makes bright. */
export interface Pool {
  at: Cell;
  radius: number;
  cells: readonly Cell[];
}

export interface Darkness {
  hour: 'dusk' | 'night';
  pools: readonly Pool[];
  /** What is bright by a light that is out of sight. */
  stray: readonly Cell[];
  /** All that is bright, and all that some light makes bright or dim. */
  bright: readonly Cell[];
  lit: readonly Cell[];
}

const WASHES = {
  dusk: { light: 'rgb(44 30 112 / 0.54)', dark: 'rgb(30 20 84 / 0.64)' },
  night: { light: 'rgb(9 18 62 / 0.8)', dark: 'rgb(6 12 46 / 0.84)' },
};
/** How much of the wash is lifted. */
const LIFTED = { dim: 0.22, bright: 0.55 };

function fillGlow(pen: Pen, { at, radius }: Pool, outline: Path2D): void {
  const [x, y] = centreOf(at);
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius + 1);
  glow.addColorStop(0, 'rgb(255 240 180 / 0.85)');
  glow.addColorStop(0.3, 'rgb(255 208 104 / 0.52)');
  glow.addColorStop(1, 'rgb(236 150 50 / 0.16)');
  pen.fillStyle = glow;
  pen.fill(outline);
}

/** It rubs out, so it must be the first thing on its canvas. */
export function darknessPainter(darkness: Darkness, { width, height }: Size, darkTheme: boolean): (pen: Pen) => void {
  const { hour } = darkness;
  const [bright, lit] = [contourOf(darkness.bright), contourOf(darkness.lit)];
  const stray = contourOf(darkness.stray);
  const pools = darkness.pools.map((pool) => ({ pool, outline: contourOf(pool.cells) }));
  return (pen) => {
    pen.save();
    pen.fillStyle = WASHES[hour][darkTheme ? 'dark' : 'light'];
    pen.fillRect(0, 0, width, height);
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
    for (const { pool, outline } of pools) fillGlow(pen, pool, outline);
    pen.restore();
  };
}
