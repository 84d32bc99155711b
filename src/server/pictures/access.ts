import { forbid } from '../../engine/base/refusal.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { picturesAdded, picturesSeenBy } from '../../engine/view/pictures.ts';
import type { Store } from '../../store/store.ts';

interface OpenTable {
  id: string;
  table: EngineTable;
  host: { store: Store };
}

export async function maySeeWhole({ id, table, host }: OpenTable, seat: string, picture: string): Promise<boolean> {
  if (seat === GM || picturesSeenBy(table, seat).has(picture)) return true;
  return (await host.store.pictures.list(id)).some((stored) => stored.id === picture && stored.seat === seat);
}

/** A portrait is shown to whoever sees its character, so naming a secret picture as one's own would give it away. */
export async function requireNoSecretPicture(room: OpenTable, seat: string, commit: Commit): Promise<void> {
  const added = seat === GM || commit.undoes ? [] : picturesAdded(commit.changes);
  if (added.length === 0) return;
  const seen = picturesSeenBy(room.table, seat);
  const others = (await room.host.store.pictures.list(room.id)).filter((stored) => stored.seat !== seat);
  if (others.some(({ id }) => added.includes(id) && !seen.has(id)))
    forbid('That picture is not yours to use. Upload one of your own.');
}
