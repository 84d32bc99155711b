import { Hourglass, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Fields } from '../../engine/json.ts';
import type { PendingView } from '../../engine/view/types.ts';
import { useRealDice } from '../actions/real-dice.tsx';
import { useTable } from '../connection/use-table.ts';
import { HeldOdds } from '../odds/action-odds.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Chips } from '../ui/chips.tsx';
import { useBusy } from '../ui/use-busy.ts';
import { Lines } from './lines.tsx';
import { StandingAnswer } from './standing-answer.tsx';

type Question = NonNullable<PendingView['question']>;

export function QuestionCard({ pending }: { pending: PendingView }): ReactElement {
  const { gm, send } = useTable();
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
        <p className="eyebrow grow">{mine ? 'Your decision' : `Waiting for ${waitingFor.join(', ')}`}</p>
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

function Answers({ pending, question }: { pending: PendingView; question: Question }): ReactElement {
  const { view, send } = useTable();
  const { key, style, options, fallback, subjects, canClose, decision } = question;
  const [ticked, setTicked] = useState<unknown[]>(Array.isArray(fallback) ? fallback : []);
  const [busy, run] = useBusy();
  const realDice = useRealDice();
  const button = (label: string, fields: Fields, primary: boolean): ReactElement => (
    <Button
      key={label}
      look={primary && pending.mine ? 'primary' : 'plain'}
      disabled={busy}
      onClick={() =>
        run(() => send({ type: 'answer', pending: pending.id, question: key, ...fields, ...realDice.fields }))
      }
    >
      {label}
    </Button>
  );
  const choices = (actor?: string): ReactElement[] =>
    options.map(({ value, label }) =>
      button(
        label,
        { value, actor },
        options.length === 1 ||
          (options.length === 2 && value !== false && options.some((other) => other.value === false)),
      ),
    );

  return (
    <>
      {style === 'one' && <div className="answers">{choices()}</div>}
      {style === 'several' && (
        <>
          <Chips<unknown> many label="Tick all that apply" options={options} chosen={ticked} onChange={setTicked} />
          <div className="answers">{button('Go on', { value: ticked }, true)}</div>
        </>
      )}
      {style === 'poll' &&
        subjects.map((actor) => (
          <fieldset key={actor} className="vote">
            <legend className="field-label">{view.characters[actor]?.name}</legend>
            <div className="answers">{choices(actor)}</div>
          </fieldset>
        ))}
      {canClose && <div className="answers">{button('Go on without waiting', {}, subjects.length === 0)}</div>}
      {pending.mine && realDice.boxes}
      {pending.mine && (
        <div className="standing">
          <StandingAnswer decision={decision} label="Next time" />
        </div>
      )}
    </>
  );
}
