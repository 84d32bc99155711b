// What the eraser takes.
import type { Rect, Segment } from '../../../board/index.ts';
import type { Feature } from '../../../engine/kinds.ts';
import { distanceTo, isInside, type Point } from '../geometry.ts';
import type { Guide } from '../paint/guides.ts';
import type { Layout } from '../use-layout.ts';
import type { Made, Stroke } from './mode.ts';

const RUBBER = 0.3;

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

/** A tap takes the topmost thing. A drag takes all that it crosses, except floors. */
export function erase({ points, to }: Stroke, layout: Layout): Made {
  const isTap = points.length === 1;
  const crossed = ({ segment }: { segment: Segment }, near = RUBBER): boolean =>
    points.some((point) => distanceTo(point, segment) < near);
  let doors = layout.doors.filter((door) => crossed(door));
  let walls = isTap && doors.length ? [] : layout.walls.filter((wall) => crossed(wall));
  let features = layout.features.filter(
    (one) => (isTap || one.kind !== 'floor') && points.some((point) => covers(one, point)),
  );
  if (isTap) features = doors.length || walls.length ? [] : features.slice(-1);
  if (isTap && !doors.length && !walls.length && (features[0]?.kind ?? 'floor') === 'floor') {
    // The keyboard's cursor stands in the middle of a cell, and reaches its sides.
    const isMiddle = Math.abs((to[0] % 1) - 0.5) < 0.02 && Math.abs((to[1] % 1) - 0.5) < 0.02;
    doors = isMiddle ? layout.doors.filter((door) => crossed(door, 0.55)).slice(0, 1) : [];
    walls = isMiddle && !doors.length ? layout.walls.filter((wall) => crossed(wall, 0.55)).slice(0, 1) : [];
    if (doors.length || walls.length) features = [];
  }
  const guides = [
    ...[...walls, ...doors].map(({ segment }): Guide => ({ kind: 'line', tone: 'accent', points: segment })),
    ...features.map(outlineOf),
  ];
  const ids = (things: { id: string }[]): string[] => things.map(({ id }) => id);
  return {
    guides,
    command: guides.length
      ? { type: 'erase', walls: ids(walls), doors: ids(doors), features: ids(features) }
      : undefined,
  };
}
