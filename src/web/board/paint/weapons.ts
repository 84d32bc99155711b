// Weapons in flight and blows at close quarters. Each points along the x axis.
import { BLACK, circle, fill, lines, noise, type Pen, stroke, TURN, VERMILION, WHITE } from './ink.ts';
import { type Curve, during, easeOut, inked, placed, polar, star, swash } from './strokes.ts';

const STEEL = '#dfe4e8';
const DARK_STEEL = '#6d7a86';

function shaft(pen: Pen, from: number, to: number, colour: string, width: number): void {
  lines(pen, [from, 0, to, 0]);
  stroke(pen, BLACK, width + 0.05);
  stroke(pen, colour, width);
}

export function kunai(pen: Pen): void {
  circle(pen, -0.38, 0, 0.065);
  stroke(pen, BLACK, 0.08);
  stroke(pen, STEEL, 0.03);
  shaft(pen, -0.29, -0.05, VERMILION, 0.055);
  lines(pen, [-0.07, 0, 0.05, -0.12, 0.45, 0, 0.05, 0.12, -0.07, 0]);
  inked(pen, STEEL, BLACK, 0.05);
  lines(pen, [-0.07, 0, 0.45, 0, 0.05, 0.12]);
  fill(pen, DARK_STEEL);
}

export function shuriken(pen: Pen, share: number): void {
  pen.rotate(share * 14);
  star(pen, 4, 0.32, 0.11);
  inked(pen, STEEL, BLACK, 0.05);
  lines(
    pen,
    ...[0, 1, 2, 3].map((arm) => [0, 0, ...polar((arm * TURN) / 4, 0.32), ...polar(((arm + 0.5) * TURN) / 4, 0.11)]),
  );
  fill(pen, DARK_STEEL);
  circle(pen, 0, 0, 0.045);
  fill(pen, BLACK);
}

export function arrow(pen: Pen): void {
  lines(pen, [-0.3, 0, -0.42, -0.1, -0.6, -0.1, -0.5, 0, -0.6, 0.1, -0.42, 0.1, -0.3, 0]);
  inked(pen, VERMILION, BLACK, 0.04);
  shaft(pen, -0.5, 0.3, '#e2b06b', 0.03);
  lines(pen, [0.26, -0.07, 0.46, 0, 0.26, 0.07, 0.26, -0.07]);
  inked(pen, STEEL, BLACK, 0.04);
}

export function needle(pen: Pen): void {
  shaft(pen, -0.2, 0.28, STEEL, 0.025);
  shaft(pen, -0.28, -0.2, VERMILION, 0.06);
}

export function bullet(pen: Pen): void {
  circle(pen, 0, 0, 0.08);
  inked(pen, DARK_STEEL, BLACK, 0.05);
}

/** Across the origin, bowed away from the attacker. */
export function slash(pen: Pen, life: number, colour: string): void {
  const [tail, head] = [during(life, 0.35, 1) ** 1.5, easeOut(during(life, 0, 0.4))];
  const arc =
    (radius: number): Curve =>
    (share) => {
      const [x, y] = polar(2.3 * share - 1.15, radius);
      return [x - 0.85, y];
    };
  const width = 1 - 0.7 * during(life, 0.4, 1);
  swash(pen, arc(0.7), tail, head * 0.85, 0.06 * width);
  inked(pen, WHITE, BLACK, 0.03);
  swash(pen, arc(1.02), tail, head, 0.36 * width);
  inked(pen, colour, BLACK, 0.05);
  swash(pen, arc(1.08), tail, head, 0.2 * width);
  fill(pen, WHITE);
}

export function claws(pen: Pen, life: number, colour: string): void {
  for (const aside of [-0.24, 0, 0.24]) {
    const curve: Curve = (share) => [
      aside + 0.5 * (share - 0.5) + 0.18 * Math.sin(share * Math.PI),
      1.3 * (share - 0.5),
    ];
    swash(pen, curve, during(life, 0.45, 1), easeOut(during(life, 0, 0.4)), 0.13 * (1 - life ** 2));
    inked(pen, colour, BLACK, 0.04 * (1 - life));
    swash(pen, curve, during(life, 0.45, 1), easeOut(during(life, 0, 0.4)), 0.05 * (1 - life));
    fill(pen, WHITE);
  }
}

/** From `reach` behind the origin, and through it. */
export function thrust(pen: Pen, life: number, colour: string, reach: number): void {
  const left = 1 - during(life, 0.4, 1);
  const point = 0.3 - reach + (reach + 0.6) * easeOut(during(life, 0, 0.3));
  const butt = point - (point + reach - 0.2) * left;
  for (const aside of [-0.24, 0.24]) {
    swash(pen, (share) => [butt + share * (point - butt), aside * (1.3 - share)], 0, 0.65, 0.05 * left);
    inked(pen, WHITE, BLACK, 0.03 * left);
  }
  const neck = point - 0.45 * left;
  const spike = (half: number): void =>
    lines(pen, [
      butt,
      0,
      neck,
      -half * 0.4,
      neck - 0.1 * left,
      -half,
      point,
      0,
      neck - 0.1 * left,
      half,
      neck,
      half * 0.4,
      butt,
      0,
    ]);
  spike(0.2 * left);
  inked(pen, colour, BLACK, 0.05 * left);
  spike(0.09 * left);
  fill(pen, WHITE);
}

export function punch(pen: Pen, life: number, colour: string): void {
  const size = easeOut(during(life, 0.1, 0.35)) * (1 - during(life, 0.6, 1) ** 2);
  placed(pen, [-0.3, 0], size, 0.2, () => {
    star(pen, 9, 0.66, 0.24, 3);
    inked(pen, colour);
    star(pen, 9, 0.42, 0.15, 3);
    fill(pen, WHITE);
  });
}

/** Flicks of ink, where a blow has done harm. */
export function spatter(pen: Pen, life: number, luck: number): void {
  for (let index = 0; index < 9; index++) {
    const angle = ((index + noise(index, luck)) * TURN) / 9;
    const reach = 0.3 + 0.4 * noise(index, luck, 1);
    swash(pen, (share) => polar(angle, 0.36 + reach * share), during(life, 0.2, 1), easeOut(life), 0.11 * (1 - life));
    inked(pen, index % 3 ? VERMILION : BLACK, WHITE, 0.03 * (1 - life));
  }
}
