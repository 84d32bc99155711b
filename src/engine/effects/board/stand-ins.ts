// E-7: each game's attack needs a character to hit, so for one attack a blank one takes a barrier's place.
import { areaCatches, type Cell, cellsAlong } from '../../../board/index.ts';
import type { Fields } from '../../base/json.ts';
import { inIdOrder } from '../../base/order.ts';
import { boardOf } from '../../map/layout.ts';
import { bodyOf } from '../../rules/space.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Terrain } from '../../state/kinds.ts';
import { doesDamage } from '../intent.ts';
import type { Source } from '../use.ts';

export interface StandIn {
  id: string;
  terrain: Terrain;
  at: Cell | undefined;
}

/** Each is `down`, and so makes no defence. The attack rolls as it always does, and `harm` passes its damage on. */
export function withStandIns<T>(play: Play, walls: readonly StandIn[], attack: () => T): T {
  const { records, ruleset } = play;
  for (const { id, terrain, at } of walls) {
    const { name = 'The barrier', side, scene } = terrain;
    records.put('profile', id, { name, side, gmOnly: false, notes: '', order: Number.MAX_SAFE_INTEGER });
    records.put('sheet', id, ruleset.sheet.parse({}) as Fields);
    records.put('vitals', id, { hp: 1, maxHp: 1, effects: [{ name: 'down' }], tally: {} });
    records.put('token', id, { scene, at });
  }
  const outcome = attack();
  for (const { id } of walls) {
    for (const kind of ['profile', 'sheet', 'vitals', 'token'] as const) records.remove(kind, id);
    if (records.get('lasting', id)?.barrier?.hp === 0) records.update('terrain', id, { barrier: undefined });
  }
  return outcome;
}

/** The barriers that run along a cell of a damaging area. Each still shields what is behind it. */
export function barriersInArea(play: Play, { user, technique }: Source, aim?: Cell): StandIn[] {
  const { area } = technique;
  if (!aim || !area || !doesDamage(technique)) return [];
  const from = bodyOf(play, user) ?? { at: aim };
  const inCells = { shape: area.shape, size: play.cells(area.size) };
  const isCaught = (at: Cell): boolean => areaCatches(boardOf(play.records, play.sceneId), inCells, from, aim, { at });
  return inIdOrder(play.records.all('terrain')).flatMap(([id, terrain]) => {
    const at = terrain.barrier?.segment && play.isHere(terrain) && cellsAlong(terrain.barrier.segment).find(isCaught);
    return at ? { id, terrain, at } : [];
  });
}
