// The rolls that a choice in a talk can call for.
import type { TalkCheck } from '../../engine/kit.ts';

export const checks: Record<string, TalkCheck> = {
  persuade: { label: 'Persuade', opposed: true, command: ({ toward }) => ({ type: 'persuade', target: toward }) },
  awareness: { label: 'Awareness', command: () => ({ type: 'awareness-test' }) },
};
