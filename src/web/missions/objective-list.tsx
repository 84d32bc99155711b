import { Check, Circle, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { numbered } from '../ui/numbered.ts';
import './objective-list.css';

const OUTCOMES = { done: [Check, 'Done'], failed: [X, 'Failed'], open: [Circle, 'Not done'] } as const;

/** Objectives to read, each marked with how it stands. */
export function ObjectiveList({
  objectives,
}: {
  objectives: { title: string; outcome?: 'done' | 'failed' }[];
}): ReactElement | undefined {
  if (objectives.length === 0) return undefined;
  return (
    <ul className="objective-list" aria-label="Objectives">
      {numbered(objectives).map(([key, { title, outcome = 'open' as const }]) => {
        const [Icon, label] = OUTCOMES[outcome];
        return (
          <li key={key} data-outcome={outcome}>
            <Icon role="img" aria-label={label} aria-hidden={false} />
            <bdi>{title}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
