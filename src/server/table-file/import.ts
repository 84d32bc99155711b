import { Intake } from '../../store/intake.ts';
import type { Ledger } from '../../store/ledger.ts';
import type { Store } from '../../store/store.ts';
import type { CreatedTable } from '../base/protocol.ts';
import { keysFor, newId } from '../base/secrets.ts';

/** Stores what `read` takes from a file as a new table: all of it or none. */
export async function importTable(store: Store, read: (intake: Intake) => Promise<Ledger>): Promise<CreatedTable> {
  const intake = new Intake(store, newId());
  try {
    const ledger = await read(intake);
    const snapshot = ledger.snapshot();
    const { keys, table, tokens } = keysFor(snapshot.id, ledger.table);
    await intake.finish(snapshot, table, tokens);
    return keys;
  } catch (error) {
    // If the database is the cause, this fails too. The rows stay hidden, and a server clears them away later.
    await store
      .deleteTable(intake.id)
      .then(() => store.clearAway())
      .catch(() => {});
    throw error;
  }
}
