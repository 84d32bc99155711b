import { cellsOfRuns, runsOf, stretchesAlong } from '../../board/index.ts';
import { knows } from '../perception/sees.ts';
import { cellsOfSides, exploredBy, MEMORY_KINDS, sightOf } from '../perception/sight.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Records } from '../state/records.ts';
import type { Single } from './part.ts';
import type { Singles, TerrainView } from './types.ts';

function shown(records: Records, viewer: Viewer, id: string): TerrainView | undefined {
  const terrain = viewer.gm ? records.get('terrain', id) : terrainAsSeen(records, viewer, id);
  const lasting = records.get('lasting', id);
  if (!terrain || !lasting) return undefined;
  const { scene, barrier, zone } = terrain;
  const isOwn = viewer.gm || knows(records, viewer, lasting.user);
  // Even the shape of one's own zone would tell of unexplored walls.
  const known = viewer.gm ? undefined : cellsOfSides(records, viewer, isOwn ? exploredBy : sightOf);
  const whole = barrier?.segment ? [barrier.segment] : [];
  return {
    scene,
    ...((isOwn || !lasting.secret) && { name: lasting.name, rounds: lasting.rounds }),
    barrier: barrier && {
      segments: known && !isOwn ? stretchesAlong(whole, known) : whole,
      ...(isOwn && lasting.barrier),
    },
    zone: zone && {
      cells: known ? runsOf(cellsOfRuns(zone.cells).filter(([x, y]) => known.has(x, y))) : zone.cells,
      obscures: zone.obscures,
    },
  };
}

export const terrain: Single<Singles['terrain']> = {
  kinds: [...MEMORY_KINDS, 'lasting'],
  show({ records }, viewer) {
    const all: Singles['terrain'] = {};
    for (const id of [...records.all('terrain').keys()].sort()) {
      const one = shown(records, viewer, id);
      if (one) all[id] = one;
    }
    return all;
  },
};
