import { type ReactElement, useState } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import type { PendingView } from '../../engine/view/types.ts';
import { useRealDice } from '../actions/real-dice.tsx';
import { hasMap, isMine } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { notify } from '../ui/state/notice.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { isCell } from './cell-options.ts';
import { quieterAnswers } from './quieter-answers.ts';
import { StandingAnswer } from './standing-answer.tsx';

type Question = NonNullable<PendingView['question']>;

export function Answers({ pending, question }: { pending: PendingView; question: Question }): ReactElement {
  const { view, ruleset, send } = useTable();
  const { state } = useConnection();
  const { key, style, options, fallback, subjects, canClose, decision } = question;
  const [ticked, setTicked] = useState<unknown[]>(Array.isArray(fallback) ? fallback : []);
  const [busy, run] = useBusy();
  const realDice = useRealDice();
  const own = subjects.filter((id) => isMine(view, id));

  const answer = (fields: Fields): Promise<unknown> =>
    send({ type: 'answer', pending: pending.id, question: key, ...fields, ...realDice.fields });
  const button = (label: string, work: () => Promise<unknown>, primary = false): ReactElement => (
    <Button key={label} look={primary && pending.mine ? 'primary' : 'plain'} disabled={busy} onClick={() => run(work)}>
      <bdi>{label}</bdi>
    </Button>
  );

  /** A standing answer may settle the rest of a poll at the first no. */
  async function decline(): Promise<void> {
    for (const actor of own) {
      const now = state.value?.view.pending[pending.id]?.question;
      if (now?.key === key && now.subjects.includes(actor)) await answer({ actor, value: false });
    }
  }

  async function declineFromNowOn({ value }: Choice): Promise<void> {
    if (!(await send({ type: 'standing-answer', decision, value }))) return;
    await (style === 'poll' ? decline() : answer({ value: false }));
    notify('To be asked again, go to Menu > Settings.');
  }

  // Whoever only may answer, as the GM does for a player, has the map free and a list instead.
  const cells = options.filter(({ value }) => isCell(value));
  const onMap = pending.mine && hasMap(view, view.me.scene);
  const [yes] = options;
  const no = options.find(({ value }) => value === false);
  const yesOrNo = options.length === 2 && no !== undefined;
  const isMineToDecline = yesOrNo && (style === 'poll' ? own.length > 0 : pending.mine);
  const quieter = isMineToDecline ? quieterAnswers(ruleset.decisions[decision], view.me.standing[decision]) : [];
  const voteOf = (actor: string): string =>
    subjects.length > 1 || own.length === 0 ? `${view.characters[actor]?.name}: ${yes?.label}` : `${yes?.label}`;
  return (
    <>
      {style === 'one' && (
        <div className="answers">
          {cells.length > 0 &&
            (onMap ? (
              <p className="soft">Tap a shaded cell on the map.</p>
            ) : (
              <Select
                label="Cell"
                options={[{ value: '', label: 'Choose…' }, ...cells]}
                value=""
                onChange={(value) => isCell(value) && run(() => answer({ value }))}
              />
            ))}
          {options
            .filter(({ value }) => !isCell(value))
            .map(({ value, label }) =>
              button(label, () => answer({ value }), options.length === 1 || (yesOrNo && value !== false)),
            )}
        </div>
      )}
      {style === 'several' && (
        <>
          <Chips<unknown> many label="Tick all that apply" options={options} chosen={ticked} onChange={setTicked} />
          <div className="answers">{button('Go on', () => answer({ value: ticked }), true)}</div>
        </>
      )}
      {style === 'poll' && (
        <div className="answers">
          {subjects.map((actor) => button(voteOf(actor), () => answer({ actor, value: true }), own.includes(actor)))}
          {own.length > 0 && button(`${no?.label}`, decline)}
          {canClose &&
            pending.waitingFor.length > own.length &&
            button('Go on without waiting', () => answer({}), own.length === 0)}
        </div>
      )}
      {pending.mine && realDice.boxes}
      {quieter.map((choice) => (
        <Button
          key={choice.label}
          className="quieter"
          disabled={busy}
          onClick={() => run(() => declineFromNowOn(choice))}
        >
          {no?.label}, and {choice.label}
        </Button>
      ))}
      {pending.mine && quieter.length === 0 && (
        <div className="standing">
          <StandingAnswer decision={decision} label="Next time" />
        </div>
      )}
    </>
  );
}
