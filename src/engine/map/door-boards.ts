import type { Board } from '../../board/index.ts';
import type { Door } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { boardOf, LAYOUT_KINDS } from './layout.ts';

const OPENED = {
  all: () => true,
  /** A guard who used a secret door would give it away. */
  unlocked: ({ state, secret }: Door) => state !== 'locked' && !secret,
};

/** A scene's board as it would be with some of its doors open: `all` for sound, and the `unlocked` for a guard. */
export function boardWithOpen(records: Records, scene: SceneId, which: keyof typeof OPENED): Board {
  if (scene === undefined) return boardOf(records, scene);
  return records.memo(`board with ${which} open:${scene}`, LAYOUT_KINDS, () => {
    const opened = new Records(records);
    for (const [id, door] of records.inScene('door', scene)) {
      if (door.state !== 'open' && OPENED[which](door)) opened.put('door', id, { ...door, state: 'open' });
    }
    return boardOf(opened, scene);
  });
}
