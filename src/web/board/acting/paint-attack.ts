import type { IconName } from '../../../engine/base/icons.ts';
import { lookup } from '../../../engine/base/json.ts';
import type { Spot, Visual } from '../../../engine/state/schemas/visuals.ts';
import type { Outlines } from '../../icons/outlines.ts';
import type { Point } from '../geometry.ts';
import { bolt, ELEMENTS, type Element } from '../paint/elements.ts';
import { paintIcon } from '../paint/icon.ts';
import { BLACK, circle, noise, type Pen, VERMILION, WHITE } from '../paint/ink.ts';
import { type Curve, during, inked, placed, swash } from '../paint/strokes.ts';
import { arrow, bullet, claws, kunai, needle, punch, shuriken, slash, thrust } from '../paint/weapons.ts';
import { blowOf, flightTimeOf, matterOf, middleOfSpot, missileOf, timingOf } from './plan.ts';

/** One moment of a visual. */
export interface Frame {
  pen: Pen;
  visual: Visual;
  /** Since it began. */
  ms: number;
  outlines: Outlines;
}

const BLOWS = { slash, thrust, claws, punch };
const MISSILES = { kunai, shuriken, arrow, needle, bullet };

export function elementIn(visual: Visual): Element {
  return lookup<Element>(ELEMENTS, matterOf(visual)) ?? ELEMENTS.spirit;
}

/** Its icon on a round seal. */
export function paintSeal({ pen, visual, outlines }: Frame): void {
  circle(pen, 0, 0, 0.3);
  inked(pen, WHITE);
  paintIcon(pen, lookup(outlines as Record<IconName, string>, visual.icon ?? 'seal'), [0, 0], 0.46, BLACK);
}

/** From its user to a spot, until it arrives. */
export function paintMissile(frame: Frame, to: Spot): void {
  const { pen, visual, ms } = frame;
  const share = ms / flightTimeOf(visual);
  if (!visual.from || share > 1.5) return;
  const [[x1, y1], [x2, y2]] = [middleOfSpot(visual.from), middleOfSpot(to)];
  const [angle, length] = [Math.atan2(y2 - y1, x2 - x1), Math.hypot(x2 - x1, y2 - y1)];
  const missile = missileOf(visual);
  const { colour, mote } = elementIn(visual);
  if (!missile && matterOf(visual) === 'lightning') {
    placed(pen, [x1, y1], 1, angle, () => bolt(pen, length * Math.min(1, 2 * share), Math.floor(ms / 60), 0.08));
    return;
  }
  // Anything but a weapon or an element is lobbed.
  const isLobbed = !missile && !visual.element;
  const lift = isLobbed ? Math.min(1.1, length / 4) : 0;
  const way: Curve = (at): Point => [x1 + (x2 - x1) * at, y1 + (y2 - y1) * at - lift * Math.sin(at * Math.PI)];
  const [tail, head] = [Math.max(0, share - Math.min(0.5, 2.5 / length)), Math.min(1, share)];
  swash(pen, way, tail, head, missile ? 0.1 : 0.22);
  inked(pen, missile && !visual.element ? WHITE : colour, BLACK, 0.025);
  if (share > 1) return;
  if (isLobbed) placed(pen, way(share), 1, 0, () => paintSeal(frame));
  for (const back of visual.element ? [3, 2, 1, 0] : []) {
    const at = way(Math.max(0, share - (back * 0.38) / length));
    // A flame streams behind its head.
    const turn = visual.element === 'fire' ? angle - Math.PI / 2 : 0;
    placed(pen, at, (missile ? 0.5 : 0.85) * (1 - back * 0.22), turn, () =>
      mote(pen, 0.3 + 0.25 * share, noise(back, 1)),
    );
  }
  if (missile) placed(pen, way(share), 1.15, angle, () => MISSILES[missile](pen, share));
}

export function paintAttack(frame: Frame): void {
  const { pen, visual, ms } = frame;
  const { lead, length } = timingOf(visual);
  const { colour, mote } = elementIn(visual);
  for (const to of visual.to ?? []) {
    const [[x1, y1], [x2, y2]] = [middleOfSpot(visual.from ?? to), middleOfSpot(to)];
    const blow = blowOf(visual, to);
    if (blow) {
      const reach = Math.hypot(x2 - x1, y2 - y1);
      const paint = (): void => BLOWS[blow](pen, ms / length, visual.element ? colour : VERMILION, reach);
      placed(pen, [x2, y2], 1, Math.atan2(y2 - y1, x2 - x1), paint);
    } else paintMissile(frame, to);
    const life = during(ms, lead, length);
    if (life === 0 || (!visual.element && (blow || missileOf(visual)))) continue;
    for (const [index, aside] of [-0.36, 0.36, 0].entries()) {
      const at: Point = [x2 + aside * to[2], y2 + (aside ? -0.08 : 0.14)];
      placed(pen, at, aside ? 0.6 : 0.9, 0, () => mote(pen, life, noise(index, x2)));
    }
  }
}
