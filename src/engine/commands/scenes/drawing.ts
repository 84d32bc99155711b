import { z } from 'zod';
import {
  nearAny,
  nearPairs,
  partsOutside,
  poolCutBy,
  RELIEF_SIDE,
  type Rect,
  type Segment,
  segmentLength,
} from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalid, invalidField } from '../../base/refusal.ts';
import { floorsOf, mapOf, wallsOf } from '../../map/layout.ts';
import { putLight } from '../../map/lights.ts';
import { action } from '../../ruleset/ruleset.ts';
import type { Situation } from '../../ruleset/situation.ts';
import type { Wall } from '../../state/kinds.ts';
import type { Records } from '../../state/records.ts';
import { MAP_LIMITS, type WrittenDrawing, writtenDrawing, writtenRect } from '../../state/written-map.ts';
import { drawExits } from './draw-exits.ts';
import { eraseLanternLights, eraseLight } from './draw-lights.ts';
import { drawnId, LineDrawing, putWall } from './draw-lines.ts';

const MOST = {
  wall: MAP_LIMITS.segments,
  door: MAP_LIMITS.segments,
  feature: MAP_LIMITS.features,
  light: MAP_LIMITS.lights,
};
const ERASED_KINDS = ['wall', 'door', 'feature'] as const;
export const DRAWN_KINDS = [...ERASED_KINDS, 'light'] as const;

function sidesOf([left, top, width, height]: Rect): Segment[] {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top, right, top],
    [right, top, right, bottom],
    [left, bottom, right, bottom],
    [left, top, left, bottom],
  ];
}

function furnish(
  { rect, look, name }: WrittenDrawing['rooms'][number],
  onPicture: boolean,
): WrittenDrawing['features'] {
  const features: WrittenDrawing['features'] =
    look || !onPicture ? [{ kind: 'floor', rect, look: look ?? 'plain' }] : [];
  if (name) features.push({ kind: 'label', at: [rect[0] + rect[2] / 2, rect[1] + 0.5], text: name });
  return features;
}

/** A floor that is drawn across water is meant to show, even where it is the larger. */
function drainUnder(records: Records, scene: string, floor: Rect): void {
  const floors = floorsOf(records, scene);
  for (const [id, pool] of [...records.all('feature')]) {
    const parts = pool.scene === scene && pool.kind === 'water' && poolCutBy(pool.rect, floor, floors);
    if (!parts) continue;
    records.remove('feature', id);
    for (const rect of parts) records.put('feature', drawnId(scene, { ...pool, rect }), { ...pool, rect });
  }
}

/** Checked before anything is drawn, because the search for overlaps grows with these two numbers. */
function requireSparse(records: Records, scene: string, walls: Segment[], openings: Segment[]): void {
  const old = wallsOf(records, scene);
  const oldOpenings = old.windows.concat([...records.inScene('door', scene).values()].map(({ segment }) => segment));
  const [before, added] = [
    old.walls.concat(
      oldOpenings,
      old.lowWalls.map(({ segment }) => segment),
    ),
    walls.concat(openings),
  ];
  const all = before.concat(added);
  if (all.reduce((sum, segment) => sum + segmentLength(segment), 0) > MAP_LIMITS.length) {
    invalid(`A map's walls, windows and doors may be ${MAP_LIMITS.length} cells long in all.`);
  }
  if (
    nearPairs(before.filter(nearAny(added)), added) + nearPairs(all, oldOpenings.concat(openings)) >
    MAP_LIMITS.pairs
  ) {
    invalid('Too many walls, windows and doors lie on top of one another.');
  }
}

function requireRoom(records: Records, scene: string): void {
  for (const kind of DRAWN_KINDS) {
    if (records.inScene(kind, scene).size > MOST[kind]) invalid(`A map holds at most ${MOST[kind]} ${kind}s.`);
  }
}

/** S-11: sight is worked out once for each height, and the floors' are kept for every cell. */
function requireFewHeights(records: Records, scene: string): void {
  const { width, height } = mapOf(records, scene);
  if (Math.max(width, height) > RELIEF_SIDE)
    invalid(`Heights can be set on maps of up to ${RELIEF_SIDE} cells a side.`);
  const drawn = [...records.inScene('wall', scene).values(), ...records.inScene('feature', scene).values()];
  const heights = new Set(drawn.flatMap((one) => ('height' in one ? (one.height ?? []) : [])));
  if (heights.size > MAP_LIMITS.heights) invalid(`A map has at most ${MAP_LIMITS.heights} different heights.`);
}

export function draw(table: Situation, scene: string, drawing: WrittenDrawing): void {
  const { records } = table;
  const { walls, lowWalls, windows, doors, rooms, features, lights } = drawing;
  const roomWalls = rooms.flatMap(({ rect }) => sidesOf(rect));
  const standing = walls.concat(
    roomWalls,
    lowWalls.map(({ from, to }): Segment => [...from, ...to]),
  );
  const openings = windows.concat(doors.map(({ from, to }): Segment => [...from, ...to]));
  if (standing.length + openings.length > 0) {
    requireSparse(records, scene, standing, openings);
    const lines = new LineDrawing(records, scene, standing.concat(openings));
    for (const wall of walls) lines.wall(wall);
    for (const wall of roomWalls) lines.roomWall(wall);
    for (const { from, to, height } of lowWalls) lines.lowWall([...from, ...to], height, table.cells(height));
    for (const window of windows) lines.window(window);
    for (const door of doors) lines.door(door);
    lines.finish();
    unlinkLostDoors(records);
  }
  const onPicture = mapOf(records, scene).picture !== undefined;
  const drawn = [...rooms.flatMap((room) => furnish(room, onPicture)), ...features];
  const [stroke] = drawn;
  if (drawn.length === 1 && stroke?.kind === 'floor' && !stroke.gmOnly) drainUnder(records, scene, stroke.rect);
  for (const feature of drawn) {
    const height = feature.kind === 'floor' ? feature.height : undefined;
    records.put('feature', drawnId(scene, feature), {
      ...feature,
      scene,
      ...(height !== undefined && { level: table.cells(height) }),
    });
  }
  if (lowWalls.length > 0 || drawn.some((feature) => 'height' in feature)) requireFewHeights(records, scene);
  drawExits(records, scene, drawing.exits);
  // Of several on one cell, the largest is kept.
  for (const light of lights.toSorted((a, b) => a.radius - b.radius)) putLight(records, { ...light, scene });
  requireRoom(records, scene);
}

/** Puts back the parts of erased walls that lie outside the erased area. */
function spareOutside(records: Records, walls: readonly Wall[], area: readonly Rect[]): void {
  for (const wall of walls) for (const part of partsOutside(wall.segment, area)) putWall(records, wall, part);
  for (const scene of new Set(walls.map((wall) => wall.scene))) requireRoom(records, scene);
}

/** An object whose door is gone is left as an object alone. */
export function unlinkLostDoors(records: Records): void {
  for (const [id, { door }] of [...records.all('object')]) {
    if (door !== undefined && !records.get('door', door)) records.update('object', id, { door: undefined });
  }
}

/** Players know nothing of a secret door's lock, and must not learn of it because the door has gone. */
export function hideLocksOfSecretDoors(records: Records, doors: readonly string[]): void {
  for (const [id, { door }] of [...records.all('object')]) {
    const isSecret = door !== undefined && doors.includes(door) && records.get('door', door)?.secret;
    if (isSecret) records.update('object', id, { gmOnly: true });
  }
}

const ids = z.array(field.id).max(MAP_LIMITS.segments).default([]);

export const drawingCommands = [
  action({
    type: 'draw',
    summary: "Adds walls, windows, doors, rooms, features, lights and exits to a scene's map.",
    by: 'gm',
    fields: { scene: field.id, ...writtenDrawing.shape },
    run(play, { scene, ...drawing }) {
      mapOf(play.records, scene);
      draw(play, scene, drawing);
    },
  }),
  action({
    type: 'erase',
    summary:
      'Removes walls (windows among them), doors, features, lights and exits, by their ids. With `within`, only the parts of the walls in those rects.',
    by: 'gm',
    fields: {
      walls: ids,
      doors: ids,
      features: ids,
      exits: ids,
      lights: z.array(z.string()).max(MAP_LIMITS.features).default([]),
      within: z.array(writtenRect).min(1).max(MAP_LIMITS.erasedRects).optional(),
    },
    run({ records }, command) {
      hideLocksOfSecretDoors(records, command.doors);
      const walls = [...new Set(command.walls)].flatMap((id) => records.get('wall', id) ?? []);
      const drawn = [...new Set(command.features)].flatMap((id) => records.get('feature', id) ?? []);
      for (const id of new Set(command.lights)) eraseLight(records, id, command.features);
      for (const feature of drawn) eraseLanternLights(records, feature);
      for (const kind of [...ERASED_KINDS, 'exit'] as const) {
        for (const id of new Set(command[`${kind}s`])) {
          if (!records.get(kind, id)) invalidField(`${kind}s`, `there is no ${kind} "${id}".`);
          records.remove(kind, id);
        }
      }
      if (command.within) spareOutside(records, walls, command.within);
      unlinkLostDoors(records);
    },
  }),
];
