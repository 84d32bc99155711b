import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Ending } from '../../engine/state/schemas/triggers.ts';
import { BetweenButton } from '../between/between-button.tsx';
import { IconButton } from '../ui/button.tsx';

export function EndingCard({ ending: { outcome, text } }: { ending: Ending }): ReactElement | undefined {
  const [isPutAway, putAway] = useState(false);
  if (isPutAway) return undefined;
  return (
    <section className="questions story-card" aria-label="The ending">
      <div className="question" data-mine="true">
        <div className="question-head">
          <h2 className="grow">The mission is {outcome}</h2>
          <IconButton icon={X} label="Put the ending away" onClick={() => putAway(true)} />
        </div>
        {text && <p className="prose talk-words">{text}</p>}
        {outcome === 'won' && <BetweenButton />}
      </div>
    </section>
  );
}
