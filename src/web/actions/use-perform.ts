import type { Command } from '../../engine/description.ts';
import { useConnection, useTable } from '../connection/use-table.ts';

/** Sends a command, and says whether it was accepted. With `thenEnd`, the turn ends once its questions are answered. */
export function usePerform(): (command: Command, thenEnd: boolean) => Promise<boolean> {
  const connection = useConnection();
  const { view, send } = useTable();
  const { combat } = view;

  async function endAfter(pending: string | undefined): Promise<void> {
    if (pending !== undefined) await connection.state.until((state) => !state?.view.pending[pending]);
    const now = connection.state.value?.view.combat;
    const cancelled = pending !== undefined && connection.log.value.entries.at(-1)?.undone;
    if (!cancelled && now?.turn === combat?.turn && now?.round === combat?.round)
      await send({ type: 'end-turn', actor: combat?.turn });
  }

  return async (command, thenEnd) => {
    const reply = await send(command);
    if (reply && thenEnd) void endAfter(reply.pending?.id);
    return reply !== undefined;
  };
}
