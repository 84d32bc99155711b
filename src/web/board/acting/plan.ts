// How a visual is acted out, and for how long, from its icon, its element and how far it goes.
import { lookup } from '../../../engine/base/json.ts';
import type { Spot, Visual } from '../../../engine/state/schemas/visuals.ts';
import { centreOf, type Point } from '../geometry.ts';

type Blow = 'slash' | 'thrust' | 'claws' | 'punch';
type Missile = 'kunai' | 'shuriken' | 'arrow' | 'needle' | 'bullet';

function byIcon<Value extends string>(icons: Record<Value, string>): Record<string, Value> {
  const pairs = Object.entries<string>(icons).flatMap(([value, names]) =>
    names.split(' ').map((name) => [name, value]),
  );
  return Object.fromEntries(pairs);
}

const BLOWS = byIcon<Blow>({
  slash: 'sword blade knife kunai glaive axe sickle fan hook chain slash',
  thrust: 'spear thrust puppet bird',
  claws: 'claw bite',
  punch: 'fist palm kick throw grab charge staff hammer crowbar beast',
});
const MISSILES = byIcon<Missile>({
  kunai: 'kunai knife blade',
  shuriken: 'shuriken',
  arrow: 'bow spear',
  needle: 'dart needles insect',
  bullet: 'gun',
});
const MATTERS = byIcon({
  fire: 'fire fireball fire-breath',
  water: 'water wave',
  wind: 'wind whirlwind slash kick fan',
  earth: 'earth rockfall quake stuck caltrops',
  lightning: 'lightning storm',
  ice: 'ice',
  poison: 'poison',
  smoke: 'smoke mist bomb choking clones disguise shadow',
  mending: 'heal salve bandage tea herb food fruit wine flask',
  force: 'explosion fist charge drum bell sound trap',
});

/** The key of what it is made of, among the `ELEMENTS`. */
export function matterOf({ element, icon = '' }: Visual): string {
  return element ?? lookup(MATTERS, icon) ?? 'spirit';
}

export function middleOfSpot([x, y, size]: Spot): Point {
  return centreOf([x, y], size);
}

/** The cells between two bodies, edge to edge. */
function gapBetween([x1, y1, size1]: Spot, [x2, y2, size2]: Spot): number {
  return Math.max(x2 - x1 - size1, x1 - x2 - size2, y2 - y1 - size1, y1 - y2 - size2, 0);
}

/** Undefined: something flies there instead. */
export function blowOf({ icon = '', from }: Visual, to: Spot): Blow | undefined {
  const gap = from ? gapBetween(from, to) : 0;
  const canReach = gap === 0 || (gap === 1 && lookup(MISSILES, icon) !== 'kunai');
  return canReach ? lookup(BLOWS, icon) : undefined;
}

export function missileOf({ icon = '' }: Visual): Missile | undefined {
  return lookup(MISSILES, icon);
}

interface Timing {
  /** Until it strikes, and what follows from it may begin. */
  lead: number;
  length: number;
}

/** In milliseconds. */
export function flightTimeOf({ from, to = [] }: Visual): number {
  if (!from || to.length === 0) return 0;
  return Math.min(420, 190 + 35 * Math.max(...to.map((spot) => gapBetween(from, spot))));
}

export function timingOf(visual: Visual): Timing {
  const flight = flightTimeOf(visual);
  switch (visual.kind) {
    case 'attack':
      if (visual.to?.every((spot) => blowOf(visual, spot))) return { lead: 150, length: 440 };
      return { lead: flight, length: missileOf(visual) && !visual.element ? 1.5 * flight : flight + 480 };
    case 'area':
      return { lead: flight + 300, length: flight + 950 };
    case 'aura':
      return { lead: 160, length: 850 };
    case 'counter':
      return { lead: 0, length: 900 };
    case 'puff':
      return { lead: 60, length: 750 };
    case 'wall':
      return { lead: 200, length: 900 };
  }
}
