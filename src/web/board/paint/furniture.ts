// The solids that somebody made: what stands in rooms, streets and harbours.
import type { SolidLook } from '../../../engine/state/written-map.ts';
import { type Brush, disc, slab } from './brush.ts';
import { box, circle, fill, lines, trace } from './ink.ts';

type Look = (brush: Brush) => void;

/** Paints a long thing as if it lay from left to right. */
function lengthwise(look: Look): Look {
  return (brush) => {
    const { pen, width, height } = brush;
    if (height > width) pen.transform(0, 1, 1, 0, 0, 0);
    look({ ...brush, width: Math.max(width, height), height: Math.min(width, height) });
  };
}

/** Evenly spaced places between two ends. */
function spaced(from: number, to: number, gap: number): number[] {
  const count = Math.max(1, Math.min(200, Math.round((to - from) / gap)));
  return Array.from({ length: count }, (_, index) => from + ((index + 0.5) * (to - from)) / count);
}

function embers({ pen, width, height }: Brush): void {
  for (const [radius, colour] of [
    [0.17, '#d9572b'],
    [0.09, '#f5c451'],
  ] as const) {
    circle(pen, width / 2, height / 2, radius);
    fill(pen, colour);
  }
}

function hull({ pen, width, height, body }: Brush, inset: number, wash: string): void {
  const [top, bottom] = [inset, height - inset];
  pen.beginPath();
  pen.moveTo(inset, top + 0.1);
  pen.quadraticCurveTo(width * 0.72, top - 0.16, width - 2 * inset + 0.14, height / 2);
  pen.quadraticCurveTo(width * 0.72, bottom + 0.16, inset, bottom - 0.1);
  pen.closePath();
  body(wash);
}

const WARES = ['#f4eee0', '#7d93b3', '#bd5a41', '#93ab73', '#dccfb4'];

export const FURNITURE = {
  shelf: lengthwise((brush) => {
    const { pen, width, height, luck } = brush;
    slab(brush, 0.12, '#7c5538');
    for (const x of spaced(0.18, width - 0.18, 0.3)) {
      if (luck(x) < 0.5) circle(pen, x, height / 2, 0.12);
      else box(pen, x - 0.09, height / 2 - 0.24, 0.18, 0.48, 0.04);
      brush.body(WARES[Math.floor(luck(x + 1) * WARES.length)] as string);
    }
  }),
  rack: lengthwise((brush) => {
    const { pen, width, height } = brush;
    box(pen, 0.1, height / 2 - 0.16, width - 0.2, 0.32, 0.04);
    brush.body('#7c5538');
    for (const x of spaced(0.16, width - 0.16, 0.3)) {
      box(pen, x - 0.03, 0.3, 0.06, height - 0.38);
      brush.body('#d9b47c');
      lines(pen, [x - 0.07, 0.32, x, 0.05, x + 0.07, 0.32, x - 0.07, 0.32]);
      brush.body('#dfe3e6');
    }
  }),
  screen: lengthwise(({ pen, width, height, body }) => {
    const folds = spaced(-0.1, width + 0.1, 0.36).map(
      (x, index) => [x, height / 2 + (index % 2 ? 0.14 : -0.14)] as const,
    );
    pen.beginPath();
    trace(pen, [...folds.flatMap(([x, y]) => [x, y - 0.12]), ...folds.toReversed().flatMap(([x, y]) => [x, y + 0.12])]);
    pen.closePath();
    body('#e0b84f');
  }),
  altar: lengthwise((brush) => {
    const { pen, width, height } = brush;
    slab(brush, 0.08, '#a8402e');
    slab(brush, 0.2, '#f4eee0');
    disc(brush, 0.2, '#e0b84f');
    for (const x of width < 2 ? [] : [0.45, width - 0.45]) {
      circle(pen, x, height / 2, 0.1);
      brush.body('#789562');
    }
  }),
  hearth(brush) {
    slab(brush, 0.08, '#7c5538');
    slab(brush, 0.2, '#8f8a80');
    embers(brush);
  },
  brazier(brush) {
    disc(brush, 0.33, '#55504a');
    disc(brush, 0.24, '#7c5538');
    embers(brush);
  },
  bales({ pen, width, height, body, detail }) {
    for (const y of [0.08, height / 2]) {
      box(pen, 0.08, y, width - 0.16, height / 2 - 0.08, 0.18);
      body('#dcc684');
      lines(pen, ...[0.3, 0.5, 0.7].map((share) => [width * share, y, width * share, y + height / 2 - 0.08]));
      detail();
    }
  },
  stall: lengthwise((brush) => {
    const { pen, width, height, luck } = brush;
    slab(brush, 0.05, '#f4eee0');
    for (const x of spaced(0.05, width - 0.05, 0.48)) {
      box(pen, x - 0.12, 0.05, 0.24, height - 0.1);
      brush.body(luck(0) < 0.5 ? '#bd5a41' : '#5b76a0');
    }
  }),
  cart: lengthwise(({ pen, width, height, body, detail }) => {
    const bed = width * 0.68;
    box(pen, 0.1, 0.18, bed, height - 0.36, 0.03);
    body('#c4975c');
    lines(pen, ...spaced(0.1, bed + 0.1, 0.22).map((x) => [x, 0.18, x, height - 0.18]));
    detail();
    for (const y of [0.04, height - 0.16]) {
      box(pen, bed * 0.3, y, bed * 0.55, 0.12, 0.04);
      body('#55504a');
    }
    for (const y of [0.26, height - 0.33]) {
      box(pen, bed + 0.1, y, width - bed - 0.15, 0.07);
      body('#7c5538');
    }
  }),
  boat: lengthwise((brush) => {
    hull(brush, 0.1, '#7c5538');
    hull(brush, 0.2, '#c4975c');
    for (const x of spaced(0.2, brush.width * 0.7, 0.7)) {
      box(brush.pen, x - 0.08, 0.2, 0.16, brush.height - 0.4);
      brush.body('#96603f');
    }
  }),
  tent: lengthwise((brush) => {
    const { pen, width, height } = brush;
    slab(brush, 0.1, '#ebe2cc');
    box(pen, 0.1, height / 2, width - 0.2, height / 2 - 0.1);
    brush.body('#cfc3a6');
    disc(brush, 0.14, '#5b76a0');
  }),
  statue(brush) {
    const { pen, width, height } = brush;
    slab(brush, 0.12, '#a5a298');
    pen.beginPath();
    pen.ellipse(width / 2, height * 0.54, width * 0.3, height * 0.2, 0, 0, 2 * Math.PI);
    brush.body('#bd5a41');
    disc(brush, 0.15, '#d5d2c8');
  },
  grave({ pen, width, height, body }) {
    box(pen, 0.22, 0.16, width - 0.44, height - 0.32, 0.04);
    body('#a5a298');
    box(pen, 0.32, 0.24, width - 0.64, 0.26, 0.04);
    body('#d5d2c8');
  },
} satisfies Partial<Record<SolidLook, Look>>;
