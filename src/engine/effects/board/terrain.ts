// The record that a barrier and a zone share: all that can be seen of them, under their technique's `lasting` id.
import { LIMITS } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { linkedScenes } from '../../map/exits.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import type { Terrain } from '../../state/kinds.ts';
import type { Lasting } from '../../state/schemas/effects.ts';
import { whereIs } from '../../state/whereabouts.ts';
import type { Source } from '../use.ts';

export function layTerrain(play: Play, source: Source, id: string, part: Pick<Terrain, 'barrier' | 'zone'>): void {
  const { records, sceneId: scene } = play;
  const name = source.technique.gmOnly ? undefined : source.name;
  records.put('terrain', id, { ...records.get('terrain', id), scene, side: source.user.side, name, ...part });
  if (records.all('terrain').size > LIMITS.terrain) {
    refuse('E-8', `A table holds at most ${LIMITS.terrain} barriers and zones.`);
  }
}

/** What is kept up is gone once its user is further off than stairs lead. A loose cloud hangs on. */
export function terrainOf(table: Situation, { user, loose }: Lasting, id: string): Terrain | undefined {
  const { records } = table;
  const terrain = records.get('terrain', id);
  if (loose || !terrain) return terrain;
  const [scene, usersScene] = [whereIs(records, terrain), whereIs(records, records.get('token', user))];
  return scene === usersScene || linkedScenes(records, scene).has(usersScene) ? terrain : undefined;
}

export function clearTerrain(play: Play, _lasting: Lasting, id: string): void {
  play.records.remove('terrain', id);
}
