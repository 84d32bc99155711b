import { writtenObject } from '../commands/objects.ts';
import type { Fields } from '../json.ts';
import { exploredBy, SIGHT_KINDS, sightOf } from '../sight.ts';
import { seesObject, seesTrap } from '../viewer.ts';
import type { Collection, Single } from './part.ts';
import type { Collections, ObjectView, Singles } from './types.ts';

export const scenes: Collection<Collections['scenes']> = {
  kind: 'scene',
  altered: ({ kind, id }) => (kind === 'fog' ? [id] : []),
  show({ records, settings }, viewer, id) {
    const scene = records.get('scene', id);
    if (!scene) return undefined;
    if (viewer.gm) return { ...scene, byHand: records.get('fog', id) };
    const { name, description, map, fog } = scene;
    return id === settings.scene ? { name, description, map, fog } : undefined;
  },
};

export const walls: Collection<Collections['walls']> = {
  kind: 'wall',
  show({ records, settings }, viewer, id) {
    const wall = records.get('wall', id);
    return viewer.gm || wall?.scene === settings.scene ? wall : undefined;
  },
};

export const doors: Collection<Collections['doors']> = {
  kind: 'door',
  show({ records, settings }, viewer, id) {
    const door = records.get('door', id);
    if (!door || viewer.gm) return door;
    if (door.scene !== settings.scene || (door.secret && door.state !== 'open')) return undefined;
    return { scene: door.scene, segment: door.segment, state: door.state === 'open' ? 'open' : 'closed' };
  },
};

export const features: Collection<Collections['features']> = {
  kind: 'feature',
  show({ records, settings }, viewer, id) {
    const feature = records.get('feature', id);
    return viewer.gm || (feature?.scene === settings.scene && !feature?.gmOnly) ? feature : undefined;
  },
};

export const objects: Collection<ObjectView> = {
  kind: 'object',
  visible: ({ records }, viewer, id) => seesObject(records, viewer, id),
  show({ records, ruleset }, viewer, id) {
    const object = records.get('object', id);
    if (!object || !seesObject(records, viewer, id)) return undefined;
    const { name, open, scene, at, door, data } = object;
    if (viewer.gm) return { ...writtenObject(object), name, open };
    return { ...(ruleset.objects?.shown(data, open) as Fields), name, open, scene, at, door };
  },
};

export const traps: Collection<Collections['traps']> = {
  kind: 'trap',
  visible: ({ records }, viewer, id) => seesTrap(records, viewer, id),
  show({ records }, viewer, id) {
    const trap = records.get('trap', id);
    if (!trap || !seesTrap(records, viewer, id)) return undefined;
    return { name: trap.name, owner: trap.owner, scene: trap.scene, at: trap.at };
  },
};

export const fog: Single<Singles['fog']> = {
  kinds: [...SIGHT_KINDS, 'explored'],
  show({ records }, { sides }) {
    const [visible, explored] = [sightOf, exploredBy].map((cellsOf) => {
      const [first, ...rest] = sides.flatMap((side) => cellsOf(records, side) ?? []);
      const all = first?.clone();
      for (const cells of rest) all?.union(cells);
      return all?.encode();
    });
    return visible === undefined || explored === undefined ? undefined : { visible, explored };
  },
};
