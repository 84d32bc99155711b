import type { Panel } from '../../engine/ruleset/description.ts';
import { isMine } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';

export const END_TURN = 'end-turn';

function isHelpless({ offers, bands }: Panel): boolean {
  return bands.length === 0 && offers.every(({ id, primary, blocked }) => id === END_TURN || !primary || blocked);
}

/** Gives the way to end the present turn. With `pending`, it first waits for that action's questions to be answered. */
export function useEndTurn(): (pending?: string) => Promise<void> {
  const { state, log } = useConnection();
  const { view, gm, send, query } = useTable();
  const { round, turn } = view.combat ?? {};

  /** Some games give the dying a turn, in which the GM would have nothing to do but end it. */
  async function nextIfHelpless(): Promise<string | undefined> {
    const now = state.value?.view;
    const next = now?.combat?.turn;
    if (!gm || !now || next === undefined || !isMine(now, next) || now.characters[next]?.health !== 'out')
      return undefined;
    const waits = Object.keys(now.pending).length > 0;
    return !waits && isHelpless(await query('panel', { character: next })) ? next : undefined;
  }

  return async (pending) => {
    if (pending !== undefined) {
      await state.until((now) => !now?.view.pending[pending]);
      const cancelled = log.value.entries.at(-1)?.undone;
      if (cancelled) return;
    }
    const combat = state.value?.view.combat;
    if (combat?.turn !== turn || combat?.round !== round) return;
    const ended = new Set<string>();
    for (let actor = turn; actor !== undefined && !ended.has(actor); actor = await nextIfHelpless()) {
      ended.add(actor);
      if (!(await send({ type: END_TURN, actor, round: state.value?.view.combat?.round }))) return;
    }
  };
}
