// The preview of a command that runs no rule of the game, such as one of the journal, or an undo.
import type { PageReader } from '../campaign/pages.ts';
import { admit, catalogueOf } from '../pipeline/dispatch.ts';
import type { Envelope } from '../pipeline/envelope.ts';
import { journalProcedureFor } from '../pipeline/journal.ts';
import { commandsOf, type EngineTable } from '../pipeline/table.ts';

/** False for any other command. Throws the `Refusal` that sending it would meet, as far as that is safe to tell. */
export function tryProcedure(engine: EngineTable, { seat, since }: PageReader, envelope: Envelope): boolean {
  const table = engine.situation();
  const context = { id: 'preview', at: 0, dice: () => 1, since };
  const request = { table, seq: engine.seq + 1, seat, envelope, context };
  // The journal reads only the sender's own pages, so it can be tried on the true table.
  const journal = journalProcedureFor(request);
  if (journal) journal.run(request, admit(table, seat, journal, envelope.fields));
  if (journal || catalogueOf(engine.ruleset).has(envelope.type)) return journal !== undefined;
  const other = commandsOf(engine.ruleset).find(({ type }) => type === envelope.type);
  if (other) admit(table, seat, other, envelope.fields);
  return other !== undefined;
}
