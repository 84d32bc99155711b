import { forbid } from '../../engine/base/refusal.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { GM } from '../../engine/state/kinds.ts';
import { picturesIn, picturesSeenBy } from '../../engine/view/pictures.ts';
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

/**
 * A portrait is shown to whoever sees its character, so naming a secret picture as one's own would give it away. Only
 * the command counts: what it brings about, such as reinforcements, may well have the GM's pictures.
 */
export async function requireNoSecretPicture(room: OpenTable, seat: string, command: unknown): Promise<void> {
  const named = seat === GM ? undefined : picturesIn(command);
  if (!named?.size) return;
  const seen = picturesSeenBy(room.table, seat);
  const others = (await room.host.store.pictures.list(room.id)).filter((stored) => stored.seat !== seat);
  if (others.some(({ id }) => named.has(id) && !seen.has(id)))
    forbid('That picture is not yours to use. Upload one of your own.');
}
