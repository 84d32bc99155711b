import { cellsOfRuns } from '../../../board/index.ts';
import type { Spot, Visual } from '../../../engine/state/schemas/visuals.ts';
import { centreOf, type Point } from '../geometry.ts';
import { contourOf } from '../paint/contour.ts';
import { BLACK, box, circle, fill, lines, noise, type Pen, stroke, TURN, WHITE } from '../paint/ink.ts';
import { cloud, during, easeOut, inked, placed, polar, swash } from '../paint/strokes.ts';
import { elementIn, type Frame, paintAttack, paintMissile, paintSeal } from './paint-attack.ts';
import { flightTimeOf, matterOf, middleOfSpot, timingOf } from './plan.ts';

const MOST_MOTES = 48;
/** How long a burst takes to reach its edge. */
const SPREAD_MS = 300;

interface Burst {
  outline: Path2D;
  origin: Point;
  radius: number;
  /** From the back of the picture to the front. `far` is a share of the radius. */
  motes: { at: Point; size: number; far: number; luck: number }[];
}

const bursts = new WeakMap<Visual, Burst>();

function burstOf({ cells: patch = [], from, to = [] }: Visual): Burst {
  const cells = cellsOfRuns(patch);
  const source = to[0] ?? from;
  const mean = (axis: 0 | 1): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const origin = source ? middleOfSpot(source) : centreOf([mean(0), mean(1)]);
  const away = ([x, y]: Point): number => Math.hypot(x - origin[0], y - origin[1]);
  const radius = 1 + cells.reduce((most, cell) => Math.max(most, away(centreOf(cell))), 0);
  // A wide area has fewer motes than cells, and larger ones.
  const stride = Math.ceil(Math.sqrt(cells.length / MOST_MOTES));
  const motes = cells
    .filter(([x, y]) => x % stride === 0 && y % stride === 0)
    .map(([x, y]) => {
      const at: Point = [x + 0.25 + 0.5 * noise(x, y, 1), y + 0.25 + 0.5 * noise(x, y, 2)];
      return { at, size: stride * (0.85 + 0.5 * noise(x, y, 3)), far: away(at) / radius, luck: noise(x, y) };
    });
  return { outline: contourOf(cells), origin, radius, motes: motes.sort((a, b) => a.at[1] - b.at[1]) };
}

function paintArea(frame: Frame): void {
  const { pen, visual } = frame;
  const burst = bursts.get(visual) ?? burstOf(visual);
  bursts.set(visual, burst);
  const flight = flightTimeOf(visual);
  const [ms, length] = [frame.ms - flight, timingOf(visual).length - flight];
  if (visual.to?.[0]) paintMissile(frame, visual.to[0]);
  if (ms <= 0) return;
  const { colour, mote } = elementIn(visual);
  pen.save();
  pen.clip(burst.outline);
  circle(pen, ...burst.origin, burst.radius * during(ms, 0, SPREAD_MS));
  fill(pen, colour, 0.45 * (1 - during(ms, length / 2, length)));
  pen.restore();
  // Flames that are breathed stream away from their user.
  const isBreathed = visual.element === 'fire' && visual.from && !visual.to;
  for (const { at, size, far, luck } of burst.motes) {
    const turn = isBreathed ? Math.atan2(at[0] - burst.origin[0], burst.origin[1] - at[1]) : 0;
    const life = during(ms - far * SPREAD_MS, 0, length - SPREAD_MS);
    if (life > 0 && life < 1) placed(pen, at, isBreathed ? 1.25 * size : size, turn, () => mote(pen, life, luck));
  }
}

function puffAt(pen: Pen, spot: Spot, life: number): void {
  if (life > 0 && life < 1)
    placed(pen, middleOfSpot(spot), 1.2 * spot[2], 0, () => cloud(pen, life, noise(spot[0], spot[1])));
}

/** A ring in one stroke round its user, and its icon over their head. */
function paintAura(frame: Frame, from: Spot, life: number): void {
  const { pen, visual } = frame;
  const { colour, mote } = elementIn(visual);
  const isSmoke = matterOf(visual) === 'smoke';
  if (isSmoke) puffAt(pen, from, life);
  placed(pen, middleOfSpot(from), from[2], 0, () => {
    if (isSmoke) return;
    const ring = (share: number): Point => polar(2 + share * 1.05 * TURN, 0.58 + 0.12 * share);
    swash(pen, ring, during(life, 0.5, 1), easeOut(during(life, 0, 0.5)), 0.2 * (1 - 0.6 * during(life, 0.6, 1)));
    inked(pen, colour, BLACK, 0.04);
    for (const index of [0, 1, 2, 3]) {
      const paint = (): void => mote(pen, during(life, 0.08 * index, 0.76 + 0.08 * index), noise(index, 2));
      placed(pen, polar(-0.5 + index * 1.4, 0.72), 0.45, 0, paint);
    }
    const size = easeOut(during(life, 0.1, 0.35)) * (1 - during(life, 0.85, 1));
    placed(pen, [0, -0.7 - 0.3 * easeOut(life)], 1.15 * size, 0, () => paintSeal(frame));
  });
}

/** The log that took the blow drops out of the smoke. */
function paintCounter(pen: Pen, from: Spot, life: number): void {
  const [x, y] = middleOfSpot(from);
  const fall = during(life, 0.25, 0.8);
  placed(
    pen,
    [x + 0.3 * fall, y - 0.1 + 0.5 * fall ** 2],
    life < 0.15 ? 0 : 1 - during(life, 0.88, 1),
    1.2 * fall,
    () => {
      box(pen, -0.18, -0.32, 0.36, 0.7, 0.1);
      inked(pen, '#9a6a3a');
      lines(pen, [-0.08, -0.12, -0.08, 0.16], [0.06, -0.02, 0.06, 0.28]);
      stroke(pen, BLACK, 0.025, 0.7);
      for (const radius of [0.18, 0.07]) {
        pen.beginPath();
        pen.ellipse(0, -0.3, radius, radius / 2, 0, 0, TURN);
        inked(pen, '#efd29a', BLACK, 0.04);
      }
    },
  );
  puffAt(pen, from, during(life, 0, 0.7));
}

/** Slabs rise from the middle outward, and sink into the wall that stays. */
function paintWall({ pen, visual }: Frame, life: number): void {
  const [x1, y1, x2, y2] = visual.segment ?? [0, 0, 0, 0];
  const count = Math.min(MOST_MOTES, Math.round(2 * Math.hypot(x2 - x1, y2 - y1)));
  const { mote } = elementIn(visual);
  for (let index = 0; index < count; index++) {
    const share = (index + 0.5) / count;
    const at: Point = [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
    const own = during(life - 0.4 * Math.abs(share - 0.5), 0, 0.8);
    if (own === 0 || own === 1) continue;
    const luck = noise(index, x1);
    placed(pen, at, 1, 0, () => {
      if (visual.element) return mote(pen, own, luck);
      placed(pen, [index % 2 ? 0.3 : -0.3, 0.25], 0.45, 0, () => cloud(pen, own, luck, '#e6d3ae'));
      const tall = (0.6 + 0.25 * luck) * easeOut(during(own, 0, 0.3)) * (1 - during(own, 0.7, 1));
      pen.globalAlpha = 1 - during(own, 0.85, 1);
      pen.translate((index % 2 ? 0.12 : -0.12) * tall, 0);
      pen.rotate((index % 2 ? 0.2 : -0.2) * tall * (0.5 + luck));
      box(pen, -0.24, -0.16 - tall, 0.48, 0.36 + tall, 0.04);
      inked(pen, '#8d7a5c');
      box(pen, -0.24, -0.16 - tall, 0.48, 0.3, 0.04);
      inked(pen, '#d9c9a6', BLACK, 0.04);
      lines(pen, [-0.12, 0.2, -0.06, 0.2 - tall * 0.4, -0.14, 0.2 - tall * 0.7]);
      stroke(pen, WHITE, 0.025, 0.5);
    });
  }
}

export function paintVisual(frame: Frame): void {
  const { pen, visual, ms } = frame;
  const { kind, from, to = [] } = visual;
  const life = ms / timingOf(visual).length;
  if (life <= 0 || life >= 1) return;
  if (kind === 'attack') paintAttack(frame);
  if (kind === 'area') paintArea(frame);
  if (kind === 'wall') paintWall(frame, life);
  if (kind === 'aura' && from) paintAura(frame, from, life);
  if (kind === 'counter' && from) paintCounter(pen, from, life);
  if (kind === 'puff') for (const spot of from ? [from, ...to] : to) puffAt(pen, spot, life);
}
