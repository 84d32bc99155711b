// S-12: stairs and exits. A player is sent the near end alone.
import { waysOf } from '../map/exits.ts';
import { seesExit } from '../perception/sees.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Collection } from './part.ts';
import type { ExitView } from './types.ts';

function show({ records }: Situation, viewer: Viewer, id: string): ExitView | undefined {
  const exit = records.get('exit', id);
  const ways = exit ? waysOf(id, exit) : [];
  const known = ways.filter((way) => viewer.gm || (way.scene === viewer.scene && seesExit(records, viewer, way)));
  if (!known[0]) return undefined;
  const ends = known.map(({ scene, at, to }) => (viewer.gm ? { scene, at, to } : { scene, at }));
  return { name: known[0].name, gmOnly: exit?.gmOnly || undefined, ends };
}

export const exits: Collection<ExitView> = {
  kind: 'exit',
  visible: (table, viewer, id) => show(table, viewer, id) !== undefined,
  isOutgrown: (table, viewer, id, shown) => show(table, viewer, id)?.ends.length !== shown.ends.length,
  show,
};
