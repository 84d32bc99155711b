import type { CellSet, Rect } from '../../board/index.ts';
import { type Fields, isEqual } from '../base/json.ts';
import { writtenObject } from '../map/layout.ts';
import { doorAsSeen, objectAsSeen, rememberedIds } from '../perception/last-seen.ts';
import { knows, seesDoor, seesObject, seesTrap } from '../perception/sees.ts';
import { cellsOfSides, encodedSight, exploredBy, eyesKey, MEMORY_KINDS } from '../perception/sight.ts';
import type { Viewer } from '../perception/viewer.ts';
import { radiusOfTrap } from '../rules/traps.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Change, Feature } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { DrawnKind, Records } from '../state/records.ts';
import type { Collection, Single } from './part.ts';
import type { Collections, DoorView, FeatureView, ObjectView, Singles } from './types.ts';

export const scenes: Collection<Collections['scenes']> = {
  kind: 'scene',
  altered: ({ kind, id }) => (kind === 'fog' ? [id] : []),
  show({ records }, viewer, id) {
    const scene = records.get('scene', id);
    if (!scene) return undefined;
    if (viewer.gm) return { ...scene, byHand: records.get('fog', id) };
    const { name, description, map, fog, light } = scene;
    return id === viewer.scene ? { name, description, map, fog, light } : undefined;
  },
};

/** A door or an object also looks different once a side has seen it again. */
function ownOrRemembered(kind: 'door' | 'object'): (change: Change) => string[] {
  return (change) => {
    if (change.kind === 'explored') {
      return [change.before, change.after].flatMap((one) => [
        ...rememberedIds(one?.lastSeen, kind),
        ...(kind === 'object' ? Object.keys(one?.lastPlace ?? {}) : []),
      ]);
    }
    return change.kind === kind ? [change.id] : [];
  };
}

/** The doors that a player may know of. Seats on the same sides share them. */
const doorsSeenBy = memo(
  MEMORY_KINDS,
  ({ records }: Situation, viewer: Viewer): Map<string, DoorView> => {
    const { scene } = viewer;
    const seen = new Map<string, DoorView>();
    for (const id of scene === undefined ? [] : records.inScene('door', scene).keys()) {
      const door = seesDoor(records, viewer, id) && doorAsSeen(records, viewer, id);
      if (door)
        seen.set(id, { scene: door.scene, segment: door.segment, state: door.state === 'open' ? 'open' : 'closed' });
    }
    return seen;
  },
  eyesKey,
);

/** A change of sight shows nothing of another scene. */
function inSceneShown(kind: DrawnKind): (table: Situation, viewer: Viewer) => Iterable<string> {
  return ({ records }, { scene }) => (scene === undefined ? [] : records.inScene(kind, scene).keys());
}

export const doors: Collection<DoorView> = {
  kind: 'door',
  altered: ownOrRemembered('door'),
  exposed: inSceneShown('door'),
  visible: (table, viewer, id) => doorsSeenBy(table, viewer).has(id),
  show: (table, viewer, id) => (viewer.gm ? table.records.get('door', id) : doorsSeenBy(table, viewer).get(id)),
};

function touches(feature: Feature, cells: CellSet): boolean {
  if ('rect' in feature) return cells.meets(feature.rect);
  const points = feature.kind === 'label' ? feature.at : feature.points;
  return points.some((x, i) => i % 2 === 0 && cells.has(Math.floor(x), Math.floor(points[i + 1] ?? 0)));
}

function isGround(feature: Feature): feature is Feature & { kind: 'floor' | 'water'; rect: Rect } {
  return feature.kind === 'floor' || feature.kind === 'water';
}

/** The floors and pools under fog, each cut down to what is explored of it. Seats on the same sides share them. */
const groundSeenBy = memo(
  MEMORY_KINDS,
  (records: Records, viewer: Viewer, explored: CellSet): Map<string, FeatureView> => {
    const seen = [...records.inScene('feature', viewer.scene ?? '')].flatMap(([id, feature]) => {
      if (feature.gmOnly || !isGround(feature)) return [];
      const rect = explored.boundsWithin(feature.rect);
      return rect ? { id, part: { ...feature, rect }, area: feature.rect[2] * feature.rect[3] } : [];
    });
    const areas = [...new Set(seen.map(({ area }) => area))].sort((a, b) => a - b);
    const ranks = new Map(areas.map((area, rank) => [area, rank]));
    return new Map(seen.map(({ id, part, area }) => [id, { ...part, sizeRank: ranks.get(area) }]));
  },
  eyesKey,
);

function featureAsSeen({ records }: Situation, viewer: Viewer, id: string): FeatureView | undefined {
  const feature = records.get('feature', id);
  if (!feature || viewer.gm) return feature;
  if (feature.gmOnly || feature.scene !== viewer.scene) return undefined;
  const explored = cellsOfSides(records, viewer, exploredBy);
  if (explored && isGround(feature)) return groundSeenBy(records, viewer, explored).get(id);
  return !explored || touches(feature, explored) ? feature : undefined;
}

export const features: Collection<FeatureView> = {
  kind: 'feature',
  exposed: inSceneShown('feature'),
  visible: (table, viewer, id) => featureAsSeen(table, viewer, id) !== undefined,
  isOutgrown(table, viewer, id, shown) {
    return shown.sizeRank !== undefined && !isEqual(shown, featureAsSeen(table, viewer, id));
  },
  show: featureAsSeen,
};

export const objects: Collection<ObjectView> = {
  kind: 'object',
  altered: ownOrRemembered('object'),
  visible: ({ records }, viewer, id) => seesObject(records, viewer, id),
  show({ records, ruleset }, viewer, id) {
    const object = objectAsSeen(records, viewer, id);
    if (!object || !seesObject(records, viewer, id)) return undefined;
    const { name, open, scene, at, door, data } = object;
    if (viewer.gm) return { ...writtenObject(object), name, open };
    return { ...(ruleset.objects?.shown(data, open) as Fields), name, open, scene, at, door };
  },
};

export const traps: Collection<Collections['traps']> = {
  kind: 'trap',
  visible: ({ records }, viewer, id) => seesTrap(records, viewer, id),
  show(table, viewer, id) {
    const { records } = table;
    const trap = records.get('trap', id);
    if (!trap || !seesTrap(records, viewer, id)) return undefined;
    const { scene, at, foundAs = 'Trap' } = trap;
    const owner = knows(records, viewer, trap.owner) ? trap.owner : undefined;
    const name = owner === undefined ? foundAs : trap.name;
    const foundBy = trap.foundBy?.filter((side) => viewer.gm || viewer.sides.includes(side));
    const radius = radiusOfTrap(table, trap) || undefined;
    return { name, owner, scene, at, radius, foundBy: foundBy?.length ? foundBy : undefined };
  },
};

export const fog: Single<Singles['fog']> = {
  kinds: MEMORY_KINDS,
  show: ({ records }, viewer) => encodedSight(records, viewer),
};
