// What the eraser takes.
import { type Cell, partInside, type Rect, type Segment, SegmentIndex } from '../../../board/index.ts';
import type { Feature } from '../../../engine/state/kinds.ts';
import { cellAt, centreOf, distanceTo, isInside, nearestOn, type Point } from '../geometry.ts';
import type { Guide } from '../paint/guides.ts';
import type { Layout } from '../use-layout.ts';
import { ringOn, type Stroke, type StrokeResult } from './mode.ts';

type Taken = Pick<Layout, 'walls' | 'doors' | 'features'>;

/** Cells from the eraser to what it touches. */
const RUBBER = 0.3;
/** The keyboard's cursor stands in the middle of a cell, and reaches its sides. */
const CURSOR_REACH = 0.55;
/** As many cells as one command may cut. */
const MOST_CUTS = 500;

function covers(feature: Feature, point: Point): boolean {
  const [x, y] = point;
  if (feature.kind === 'mark') return distanceTo(point, feature.points) < RUBBER;
  if (feature.kind === 'label') {
    return Math.abs(y - feature.at[1]) <= 0.52 && Math.abs(x - feature.at[0]) < 0.3 + feature.text.length / 9;
  }
  return isInside(point, feature.rect);
}

function outlineOf(feature: Feature): Guide {
  if (feature.kind === 'mark') return { kind: 'line', tone: 'accent', points: feature.points };
  const rect: Rect = feature.kind === 'label' ? [feature.at[0] - 1, feature.at[1] - 0.3, 2, 0.6] : feature.rect;
  return { kind: 'rect', tone: 'accent', rect };
}

function touchedBy(points: readonly Point[], { walls, doors, features }: Layout, reach = RUBBER): Taken {
  const isNear = ({ segment }: { segment: Segment }): boolean =>
    points.some((point) => distanceTo(point, segment) < reach);
  return {
    walls: walls.filter(isNear),
    doors: doors.filter(isNear),
    features: features.filter((feature) => points.some((point) => covers(feature, point))),
  };
}

/** Walls that were written one over another look like one, and go together. */
function topmostWalls(walls: Taken['walls']): Taken['walls'] {
  const top = walls.find(({ window }) => window) ?? walls[0];
  if (!top) return [];
  const alike = walls.filter((wall) => wall !== top && wall.window === top.window);
  return [top, ...new SegmentIndex(alike).inLineWith(top.segment)];
}

/** A door comes before a window, a window before a wall, a wall before what stands on the ground, and a floor last. */
function topmostAt(point: Point, layout: Layout): Taken {
  const touched = touchedBy([point], layout);
  const features = touched.features.slice(-1);
  const isCursor = point.every((at) => Math.abs((at % 1) - 0.5) < 0.02);
  const isBare = features.every(({ kind }) => kind === 'floor');
  const { walls, doors } = isCursor && isBare ? touchedBy([point], layout, CURSOR_REACH) : touched;
  if (doors.length) return { walls: [], doors: doors.slice(0, 1), features: [] };
  return { walls: topmostWalls(walls), doors: [], features: walls.length ? [] : features };
}

/** The cells in which the eraser meets these walls. */
function cutsOf(points: readonly Point[], walls: Taken['walls']): Rect[] {
  const cells = new Map<string, Cell>();
  for (const { segment } of walls) {
    for (const point of points) {
      if (points.length > 1 && distanceTo(point, segment) >= RUBBER) continue;
      const cell = cellAt(nearestOn(point, segment, 0.001));
      cells.set(`${cell}`, cell);
    }
  }
  return [...cells.values()].slice(0, MOST_CUTS).map((cell): Rect => [...cell, 1, 1]);
}

/** A tap takes the topmost thing, and a drag all that it crosses except floors. Walls go a cell at a time, or `whole`. */
export function erase({ points, to }: Stroke, whole: boolean, layout: Layout): StrokeResult {
  const isTap = points.length === 1;
  // One that stands on the ground is a solid, and its light goes with it.
  const hung = layout.lights.find(({ at, lantern }) => !lantern && distanceTo(centreOf(at), [...to, ...to]) < RUBBER);
  if (isTap && hung) return { guides: ringOn(hung, 'accent'), command: { type: 'erase', lights: [hung.id] } };
  const { walls, doors, features: touched } = isTap ? topmostAt(to, layout) : touchedBy(points, layout);
  const features = touched.filter(({ kind }) => isTap || kind !== 'floor');
  const within = whole || walls.length === 0 ? undefined : cutsOf(points, walls);
  const stretches = walls.flatMap(({ segment }) =>
    within ? within.map((cut) => partInside(segment, cut)).filter((part) => part !== undefined) : [segment],
  );
  const guides = [
    ...[...stretches, ...doors.map(({ segment }) => segment)].map(
      (segment): Guide => ({ kind: 'line', tone: 'accent', points: segment }),
    ),
    ...features.map(outlineOf),
  ];
  const ids = (things: { id: string }[]): string[] => things.map(({ id }) => id);
  const command = { type: 'erase', walls: ids(walls), doors: ids(doors), features: ids(features), within };
  return { guides, command: guides.length ? command : undefined };
}
