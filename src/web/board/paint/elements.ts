// One mote of each element, about a cell wide. An area is many, and a missile is a trail of them.

import type { ElementLook } from '../../../engine/base/icon-for.ts';
import { BLACK, circle, fill, lines, noise, type Pen, stroke, TURN, WHITE } from './ink.ts';
import { cloud, during, easeOut, inked, placed, polar, spiral, star, swash } from './strokes.ts';

export interface Element {
  colour: string;
  /** `life` goes from 0 to 1, and `luck` makes each its own. */
  mote(pen: Pen, life: number, luck: number): void;
}

/** Up quickly, and down late. */
function height(life: number): number {
  return easeOut(during(life, 0, 0.3)) * (1 - during(life, 0.6, 1) ** 2);
}

function tongue(pen: Pen, sway: number): void {
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.bezierCurveTo(-0.42, 0, -0.46, -0.34, -0.3 + sway / 2, -0.66);
  pen.quadraticCurveTo(-0.26, -0.48, -0.17, -0.44);
  pen.bezierCurveTo(-0.24, -0.78, 0.1 + sway, -0.84, sway * 1.6, -1.2);
  pen.bezierCurveTo(0.34 + sway, -0.92, 0.16, -0.66, 0.22, -0.52);
  pen.quadraticCurveTo(0.31, -0.58, 0.34 + sway / 2, -0.74);
  pen.bezierCurveTo(0.48, -0.36, 0.4, 0, 0, 0);
}

function fire(pen: Pen, life: number, luck: number): void {
  const sway = 0.12 * Math.sin(life * 11 + luck * 20);
  placed(pen, [0, 0.42 - 0.3 * life], height(life), 0, () => {
    if (luck > 0.5) pen.scale(-1, 1);
    for (const [index, colour] of ['#d6401f', '#f5912e', '#ffe08a'].entries()) {
      tongue(pen, index % 2 ? -sway : sway);
      if (index === 0) stroke(pen, '#4a1208', 0.06);
      fill(pen, colour);
      pen.translate(0, -0.04);
      pen.scale(0.66, 0.66);
    }
  });
}

/** A breaking wave, with claws of foam. */
function water(pen: Pen, life: number, luck: number): void {
  placed(pen, [0.3 * life - 0.15, 0.38], height(life) * 1.05, 0.5 * life - 0.3, () => {
    pen.beginPath();
    pen.moveTo(-0.62, 0);
    pen.bezierCurveTo(-0.42, -0.2, -0.42, -0.86, 0.08, -0.86);
    pen.bezierCurveTo(0.36, -0.86, 0.5, -0.66, 0.42, -0.48);
    pen.bezierCurveTo(0.2, -0.68, -0.08, -0.22, 0.56, 0);
    pen.quadraticCurveTo(0, 0.14, -0.62, 0);
    inked(pen, '#2f6fb0', '#10284a');
    for (const x of [-0.36, -0.16]) {
      swash(pen, (share) => [x + 0.1 * share + 0.22 * share ** 3, -0.03 - 0.62 * share], 0, 1, 0.07);
      fill(pen, '#a9d8f0');
    }
    pen.beginPath();
    for (let index = 0; index < 6; index++) {
      const [x, y] = polar(-2.5 + index * 0.5, 0.33);
      pen.moveTo(x + 0.18, y - 0.5);
      pen.arc(x + 0.08, y - 0.5, 0.08 + 0.04 * noise(index, luck), 0, TURN);
    }
    inked(pen, WHITE, '#10284a', 0.045);
    for (const index of [0, 1]) {
      circle(pen, 0.45 + life * (0.2 + 0.2 * index), -0.85 + 0.25 * index + 0.4 * life ** 2, 0.045);
      inked(pen, WHITE, '#10284a', 0.035);
    }
  });
}

function wind(pen: Pen, life: number, luck: number): void {
  for (const [index, colour] of ['#8fd0b0', WHITE].entries()) {
    const curve = spiral(0.68 - 0.14 * index, luck * TURN + index * 3 + life * 5, 1.25);
    swash(pen, curve, during(life, 0.45, 1), easeOut(during(life, 0, 0.55)), 0.15 * height(life));
    inked(pen, colour, '#1d4a3a', 0.045 * height(life));
  }
}

function spikes(lit: string, shaded: string, line: string, width: number): Element['mote'] {
  return (pen, life, luck) => {
    for (const [index, x] of [-0.24, 0.26, 0].entries()) {
      const tall = (index === 2 ? 0.95 : 0.45 + 0.25 * noise(index, luck)) * height(life);
      const lean = x * 1.3 + 0.3 * (luck - 0.5);
      placed(pen, [x, index === 2 ? 0.42 : 0.34], tall, lean, () => {
        lines(pen, [-width, 0, -width * 0.9, -0.5, -0.06, -1, width * 0.7, -0.68, width, 0, 0.04, 0.08, -width, 0]);
        inked(pen, lit, line, 0.08);
        lines(pen, [-0.06, -1, width * 0.7, -0.68, width, 0, 0.04, 0.08, 0.08, -0.5]);
        fill(pen, shaded);
      });
    }
  };
}

/** A jagged stroke along the x axis, which jumps to a new shape as `luck` changes. */
export function bolt(pen: Pen, length: number, luck: number, width: number): void {
  const steps = Math.max(4, Math.round(length * 2.6));
  const points = Array.from({ length: steps + 1 }, (_, index) => {
    const aside = index % steps === 0 ? 0 : (index % 2 ? 1 : -1) * (0.06 + 0.2 * noise(index, luck));
    return [(length * (index + (aside && noise(index, luck, 2) - 0.5))) / steps, aside] as const;
  });
  const side = (sign: number) => points.map(([x, y], index) => [x, y + (index % steps ? sign * width : 0)]);
  lines(pen, [...side(1), ...side(-1).reverse()].flat());
  stroke(pen, '#ffe45c', 0.26, 0.3);
  inked(pen, '#ffe45c', '#3a2a05', 0.055);
  lines(pen, points.flat());
  stroke(pen, WHITE, width * 0.5);
}

function lightning(pen: Pen, life: number, luck: number): void {
  const flicker = luck + Math.floor(life * 6);
  placed(pen, [0, 0], height(life), TURN / 4 + 1.4 * (noise(flicker, 1) - 0.5), () => {
    pen.translate(-0.7, 0);
    bolt(pen, 1.4, flicker, 0.09);
  });
}

function blast(pen: Pen, life: number, luck: number): void {
  placed(pen, [0, 0], height(life), luck * TURN, () => {
    star(pen, 8, 0.66, 0.24, luck);
    inked(pen, '#f5c451');
    star(pen, 8, 0.38, 0.13, luck);
    fill(pen, WHITE);
  });
}

function glint(pen: Pen, life: number, luck: number): void {
  placed(pen, [0, 0.2 - 0.5 * life], height(life) * (0.7 + 0.3 * luck), 0, () => {
    star(pen, 4, 0.4, 0.11);
    inked(pen, WHITE, BLACK, 0.055);
  });
}

export const ELEMENTS: Record<ElementLook | 'smoke' | 'force' | 'spirit' | 'mending', Element> = {
  fire: { colour: '#e8621f', mote: fire },
  water: { colour: '#3d86c6', mote: water },
  wind: { colour: '#63b892', mote: wind },
  earth: { colour: '#a9773f', mote: spikes('#c9a06a', '#85592f', '#2e1d0e', 0.34) },
  lightning: { colour: '#f2cf3a', mote: lightning },
  ice: { colour: '#8fd0ea', mote: spikes('#f0fbff', '#8cc8e6', '#1c4560', 0.2) },
  poison: { colour: '#9461b0', mote: (pen, life, luck) => cloud(pen, life, luck, '#c39ad8', '#3a1d4a') },
  smoke: { colour: '#9a948a', mote: (pen, life, luck) => cloud(pen, life, luck, '#ece6da', BLACK) },
  force: { colour: '#e0a93a', mote: blast },
  mending: { colour: '#63b06f', mote: glint },
  spirit: { colour: '#8f7fd0', mote: glint },
};
