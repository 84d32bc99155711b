// Barriers and zones, as the map tells of them.

import { type Cell, cellsOfRuns } from '../../board/index.ts';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { TerrainView } from '../../engine/view/types.ts';
import { cellAt, isOnLine, middleOf, type Point } from './geometry.ts';

export function barrierAt<T extends TerrainView>(terrain: readonly T[], point: Point, zoom: number): T | undefined {
  return terrain.find(({ barrier }) => barrier?.segments.some((segment) => isOnLine(point, segment, zoom)));
}

export function terrainName({ name, barrier }: TerrainView): string {
  return name ?? (barrier ? 'Barrier' : 'Zone');
}

/** What is left of it, as far as this seat knows. */
export function terrainLeft({ rounds, barrier }: TerrainView): string[] {
  const hp = barrier?.hp === undefined ? [] : [`${barrier.hp}/${barrier.maxHp}`];
  if (rounds === undefined) return hp;
  return [...hp, rounds === 0 ? 'last round' : counted(rounds, 'round')];
}

export function terrainState(terrain: TerrainView): string {
  const { barrier, zone } = terrain;
  const kinds = [barrier && 'barrier', zone && (zone.obscures ? 'blocks sight past its edge' : 'zone')];
  return [...kinds.filter(Boolean), ...terrainLeft(terrain)].join(', ');
}

export function middleCellOf({ barrier, zone }: TerrainView): Cell | undefined {
  const [segment] = barrier?.segments ?? [];
  const cells = cellsOfRuns(zone?.cells ?? []);
  return segment ? cellAt(middleOf(segment)) : cells[Math.floor(cells.length / 2)];
}
