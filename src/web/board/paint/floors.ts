import type { FloorLook } from '../../../engine/state/written-map.ts';
import { penOn } from '../../faces/images.ts';
import { box, circle, fill, lines, noise, type Palette, type Pen, resolutionOf, stroke, TURN } from './ink.ts';

type Surface = FloorLook | 'water';
type Texture = (pen: Pen, palette: Palette) => void;

/** A texture repeats after this many cells. */
const TILE = 4;

function grid(across: number, down: number, paint: (x: number, y: number, row: number) => void): void {
  for (let row = 0; row * down < TILE - 1e-6; row++) {
    for (let column = 0; column * across < TILE - 1e-6; column++) paint(column * across, row * down, row);
  }
}

function scatter(step: number, share: number, paint: (x: number, y: number, luck: number) => void): void {
  grid(step, step, (x, y) => {
    const [across, down] = [1, 2].map((salt) => step * (0.2 + 0.6 * noise(x, y, salt)));
    if (noise(x, y) < share) paint(x + (across ?? 0), y + (down ?? 0), noise(x, y, 3));
  });
}

/** Courses of planks, flags or tiles, each a shade of its own, and carried round the edge so that no seam shows. */
function courses(
  pen: Pen,
  { ink }: Palette,
  width: number,
  height: number,
  shift: (row: number) => number,
  round = 0,
): void {
  const gap = round / 3;
  grid(width, height, (x, y, row) => {
    for (const left of [x + shift(row), x + shift(row) - TILE]) {
      box(pen, left + gap, y + gap, width - 2 * gap, height - 2 * gap, round);
      fill(pen, ink, 0.07 * noise(x, y));
      stroke(pen, ink, 0.016, 0.22);
    }
  });
}

function specks(pen: Pen, { ink }: Palette, step: number, alpha: number): void {
  scatter(step, 0.5, (x, y, luck) => {
    circle(pen, x, y, 0.008 + 0.012 * luck);
    fill(pen, ink, alpha);
  });
}

function mat(pen: Pen, { ink, wash }: Palette, x: number, y: number, upright: boolean): void {
  pen.save();
  pen.translate(x, y);
  if (upright) pen.transform(0, 1, 1, 0, 0, 0);
  box(pen, 0, 0, 2, 1);
  fill(pen, ink, (upright ? 0.04 : 0) + 0.03 * noise(x, y));
  stroke(pen, ink, 0.015, 0.3);
  lines(pen, ...Array.from({ length: 9 }, (_, i) => [0, (i + 1) / 10, 2, (i + 1) / 10]));
  stroke(pen, ink, 0.012, 0.08);
  lines(pen, [0.03, 0.03, 1.97, 0.03], [0.03, 0.97, 1.97, 0.97]);
  stroke(pen, wash('#5f7350'), 0.06, 0.6);
  pen.restore();
}

const SURFACES: Record<Surface, [wash: string, texture: Texture]> = {
  plain: ['#f7f0df', (pen, palette) => specks(pen, palette, 0.5, 0.08)],
  tatami: [
    '#dfdcaa',
    (pen, palette) =>
      grid(2, 2, (x, y) => {
        const upright = (x + y) % 4 === 2;
        mat(pen, palette, x, y, upright);
        mat(pen, palette, x + (upright ? 1 : 0), y + (upright ? 0 : 1), upright);
      }),
  ],
  wood: ['#e0bf92', (pen, palette) => courses(pen, palette, 2, 0.25, (row) => 2 * noise(row, 1))],
  stone: ['#d9d5ca', (pen, palette) => courses(pen, palette, 1, 0.5, (row) => (row % 2) / 2, 0.07)],
  grass: [
    '#ccd6a8',
    (pen, palette) => {
      specks(pen, palette, 0.25, 0.1);
      scatter(2 / 3, 0.55, (x, y, luck) => {
        const tall = 0.08 + 0.06 * luck;
        lines(
          pen,
          [x - 0.04, y, x - 0.08, y - tall * 0.7],
          [x, y, x, y - tall],
          [x + 0.04, y, x + 0.09, y - tall * 0.8],
        );
        stroke(pen, palette.good, 0.018, 0.45);
      });
    },
  ],
  earth: [
    '#dcc7a3',
    (pen, palette) => {
      specks(pen, palette, 0.2, 0.16);
      scatter(1, 0.5, (x, y, luck) => {
        pen.beginPath();
        pen.ellipse(x, y, 0.06, 0.035, luck * TURN, 0, TURN);
        stroke(pen, palette.ink, 0.014, 0.3);
      });
    },
  ],
  sand: [
    '#ece3cb',
    (pen, { ink }) =>
      grid(TILE, 0.2, (_, y) => {
        const wave = (i: number): number[] => [i / 8, y + 0.1 + 0.05 * Math.sin((i / 16) * TURN)];
        lines(pen, Array.from({ length: 33 }, (_, i) => wave(i)).flat());
        stroke(pen, ink, 0.016, 0.14);
      }),
  ],
  snow: [
    '#f1f4f5',
    (pen, { ally }) =>
      scatter(1, 0.6, (x, y) => {
        pen.beginPath();
        pen.arc(x, y + 0.3, 0.35, TURN * 0.66, TURN * 0.84);
        stroke(pen, ally, 0.02, 0.25);
      }),
  ],
  roof: [
    '#9ca7b0',
    (pen, { ink, paper }) =>
      grid(1 / 3, 1 / 3, (x, y) => {
        box(pen, x, y, 1 / 3, 1 / 3);
        fill(pen, ink, 0.1 * noise(x, y));
        pen.beginPath();
        pen.ellipse(x + 1 / 6, y + 0.22, 1 / 6, 0.09, 0, 0, TURN / 2);
        stroke(pen, ink, 0.018, 0.4);
        box(pen, x, y, 0.06, 1 / 3);
        fill(pen, paper, 0.25);
        stroke(pen, ink, 0.012, 0.3);
      }),
  ],
  stairs: [
    '#d8c9ad',
    (pen, { ink }) =>
      grid(TILE, 0.25, (_, y) => {
        box(pen, 0, y, TILE, 0.08);
        fill(pen, ink, 0.14);
        lines(pen, [0, y + 0.01, TILE, y + 0.01]);
        stroke(pen, ink, 0.02, 0.55);
      }),
  ],
  thatch: [
    '#c2a668',
    (pen, { ink, paper }) =>
      grid(0.08, 0.5, (x, y) => {
        const long = 0.34 + 0.14 * noise(x, y);
        lines(pen, [x + 0.04, y, x + 0.02 + 0.04 * noise(x, y, 1), y + long]);
        stroke(pen, noise(x, y, 2) < 0.6 ? ink : paper, 0.02, 0.26);
      }),
  ],
  logs: [
    '#8a6642',
    (pen, { ink, wash }) =>
      grid(1, 0.25, (x, y) => {
        box(pen, x + 0.02 + 0.08 * noise(x, y), y + 0.02, 0.88, 0.21, 0.08);
        fill(pen, wash(noise(x, y, 1) < 0.5 ? '#c4975c' : '#b58550'));
        stroke(pen, ink, 0.018, 0.55);
      }),
  ],
  crops: [
    '#bdb283',
    (pen, { ink, good }) => {
      grid(TILE, 0.5, (_, y) => {
        box(pen, 0, y, TILE, 0.12);
        fill(pen, ink, 0.1);
      });
      grid(1 / 3, 0.5, (left, top) => {
        const [x, y] = [left + 0.14 + 0.05 * noise(left, top), top + 0.4];
        lines(pen, [x - 0.09, y - 0.15, x, y, x + 0.09, y - 0.15], [x, y, x, y - 0.2]);
        stroke(pen, good, 0.035, 0.75);
      });
    },
  ],
  crag: [
    '#9d998f',
    (pen, { ink, paper }) =>
      scatter(2 / 3, 0.8, (x, y, luck) => {
        const size = 0.08 + 0.1 * luck;
        lines(pen, [
          x - size,
          y + size / 2,
          x - size / 3,
          y - size / 2,
          x + size / 2,
          y - size / 3,
          x + size,
          y + size / 2,
        ]);
        fill(pen, paper, 0.16);
        stroke(pen, ink, 0.02, 0.35);
      }),
  ],
  water: [
    '#a9cad3',
    (pen, { ally }) =>
      scatter(1, 0.8, (x, y) => {
        pen.beginPath();
        for (const shift of [-0.1, 0.1]) pen.arc(x + shift, y - 0.06, 0.115, TURN * 0.42, TURN * 0.08, true);
        stroke(pen, ally, 0.022, 0.5);
      }),
  ],
};

const tiles = new Map<string, HTMLCanvasElement>();

/** Tiles come in a few sizes, since one that is shrunk far shimmers. */
export function surfaceOf(
  pen: Pen,
  palette: Palette,
  surface: Surface,
  [x, y]: readonly number[] = [0, 0],
): CanvasPattern {
  const pixels = 2 ** Math.max(3, Math.min(8, Math.ceil(Math.log2(resolutionOf(pen)))));
  const key = `${surface} ${palette.dark} ${pixels}`;
  const [wash, texture] = SURFACES[surface];
  let tile = tiles.get(key);
  if (!tile) {
    const tilePen = penOn(TILE * pixels);
    tile = tilePen.canvas;
    tilePen.scale(pixels, pixels);
    box(tilePen, 0, 0, TILE, TILE);
    fill(tilePen, palette.wash(wash));
    texture(tilePen, palette);
    tiles.set(key, tile);
  }
  const pattern = pen.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().translate(x, y).scale(1 / pixels));
  return pattern;
}
