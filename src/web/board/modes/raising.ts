// S-11: what the GM's height tool does to a floor or a wall.
import type { Rect, Segment } from '../../../board/index.ts';
import { distanceTo, isInside, type Point } from '../geometry.ts';
import type { Layout } from '../use-layout.ts';
import type { StrokeResult } from './mode.ts';

/** Cells from a tap to the wall that it means. The keyboard's cursor reaches the sides of its cell. */
const REACH = 0.55;

/** A tap gives the floor under it the height, and a drag lays a new one. 0 is the ground. */
export function raiseFloor({ scene, features, map }: Layout, rect: Rect, height: number): StrokeResult {
  const isTap = rect[2] * rect[3] === 1;
  const under = features.findLast(
    (one) => one.kind === 'floor' && !one.gmOnly && isInside([rect[0] + 0.5, rect[1] + 0.5], one.rect),
  );
  const old = isTap && under?.kind === 'floor' ? under : undefined;
  const look = old?.look ?? (map.picture ? 'plain' : height > 0 ? 'roof' : 'earth');
  // What is plain over a picture would hide it, once it had no height.
  const isKept = old && !(map.picture && look === 'plain');
  const floor = { kind: 'floor', rect: old?.rect ?? rect, look, height: isKept ? height || undefined : height };
  const draw = { type: 'draw', scene, features: [floor] };
  return {
    guides: [{ kind: 'rect', tone: 'ink', rect: floor.rect }],
    command: old ? { type: 'batch', commands: [{ type: 'erase', features: [old.id] }, draw] } : draw,
  };
}

/** A tap gives the nearest wall the height, and a drag the stretch that it runs along. 0 reaches the ceiling. */
export function raiseWall(
  { scene, walls }: Layout,
  point: Point,
  dragged: Segment | undefined,
  height: number,
): StrokeResult {
  const away = ({ segment }: { segment: Segment }): number => distanceTo(point, segment);
  const segment =
    dragged ?? walls.filter((wall) => !wall.window && away(wall) < REACH).sort((a, b) => away(a) - away(b))[0]?.segment;
  if (!segment) return { guides: [] };
  const drawn =
    height > 0 ? { lowWalls: [{ from: segment.slice(0, 2), to: segment.slice(2), height }] } : { walls: [segment] };
  return { guides: [{ kind: 'line', tone: 'accent', points: segment }], command: { type: 'draw', scene, ...drawn } };
}
