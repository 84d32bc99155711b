import { Hourglass, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { PendingView } from '../../engine/view/types.ts';
import { isDeciding } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { Lines } from '../log/lines.tsx';
import { HeldOdds } from '../odds/action-odds.tsx';
import { IconButton } from '../ui/button.tsx';
import { Answers } from './answers.tsx';

/** `later` counts this seat's decisions that come after it. */
export function QuestionCard({ pending, later = 0 }: { pending: PendingView; later?: number }): ReactElement {
  const { view, gm, send } = useTable();
  const { id, lines, mine, waitingFor, question } = pending;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!mine) return;
    card.current?.scrollIntoView({ block: 'end' });
    // Whoever is typing keeps their place.
    if (!document.activeElement?.matches('input, textarea, select')) card.current?.focus({ preventScroll: true });
  }, [mine]);

  return (
    <article ref={card} className="question" data-mine={mine} data-fresh="true" tabIndex={-1}>
      <div className="question-head">
        <Hourglass />
        <p className="eyebrow grow">
          {isDeciding(view, pending) ? 'Your decision' : `Waiting for ${waitingFor.join(', ')}`}
        </p>
        {later > 0 && <span className="tag">{later} more after this</span>}
        {gm && <IconButton icon={X} label="Cancel this action" onClick={() => send({ type: 'cancel', pending: id })} />}
      </div>
      <Lines lines={lines} />
      {question && (
        <>
          <div className="question-prompt">
            <Lines lines={[{ text: question.prompt, rule: question.rule }]} />
          </div>
          {question.style === 'one' && <HeldOdds pending={id} question={question.key} />}
          <Answers pending={pending} question={question} />
        </>
      )}
    </article>
  );
}
