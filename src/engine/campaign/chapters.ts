import { inOrder } from '../base/order.ts';
import { ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';

/** The number of the mission that is being played, from 0. */
export function missionNumber(records: Records): number {
  return records.all('chapter').size;
}

/** Writes down how the mission stands, before it is cleared away. A table with no scenes or notes has had none. */
export function closeChapter(records: Records): void {
  if (records.all('scene').size + records.all('note').size === 0) return;
  const revealed = inOrder(records.all('note')).flatMap(([, note]) => (note.revealed ? note : []));
  const order = missionNumber(records);
  records.put('chapter', `${order}`, {
    order,
    title: revealed.find(({ kind, to }) => kind === 'briefing' && !to)?.title,
    ending: records.get('story', ONLY)?.ending,
    objectives: revealed.flatMap(({ kind, title, outcome, to }) =>
      kind === 'objective' ? { title, outcome, to } : [],
    ),
  });
}
