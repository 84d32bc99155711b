import { useEffect, useRef } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { Screen } from '../table/screen.ts';
import { notify } from '../ui/state/notice.ts';

/** Points a player to a briefing or handout as it is revealed, without taking over the screen. */
export function useHandouts(open: Screen['open']): void {
  const { view } = useTable();
  const known = useRef(view.notes);
  const isSolo = view.solo !== undefined;
  useEffect(() => {
    const fresh = Object.entries(view.notes).find(
      ([id, { kind, title }]) => (kind === 'handout' || kind === 'briefing') && known.current[id]?.title !== title,
    );
    known.current = view.notes;
    // With no GM, its words are on the screen already.
    if (fresh && view.me.role === 'player' && (!isSolo || fresh[1].picture))
      notify(fresh[1].title, { label: 'Read it', run: () => open('note', fresh[0]) });
  }, [view.notes, view.me.role, isSolo, open]);
}
