import type { Collection } from './part.ts';
import type { Collections } from './types.ts';

export const notes: Collection<Collections['notes']> = {
  kind: 'note',
  show({ records }, viewer, id) {
    const note = records.get('note', id);
    if (!note || viewer.gm) return note;
    if (!note.revealed) return undefined;
    const { kind, title, text, picture, outcome } = note;
    // The stored order would count the notes that are still secret.
    const order = [...records.all('note').values()].filter((one) => one.revealed && one.order < note.order).length;
    return { kind, title, text, picture, outcome, order };
  },
  altered: ({ kind }) => (kind === 'note' ? 'all' : []),
};
