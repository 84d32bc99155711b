import { Footprints, Gavel, SkipForward, SlidersHorizontal, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Approach } from '../../engine/preview/approach.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import { useTable } from '../connection/use-table.ts';
import { inPlainWords } from '../forms/faults.ts';
import { ActionOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { FriendlyFire, SketchNotes } from './composer-notes.tsx';
import { actorOf, aimingOf, commandOf, type Draft, inputsOf, missingFrom, targetsIn } from './draft.ts';
import { InputControl } from './input-control.tsx';
import { remember } from './last-choices.ts';
import { OfferIcon } from './offer-icon.tsx';
import { useRealDice } from './real-dice.tsx';
import { withoutRule } from './reason.ts';
import { useDryRun } from './use-dry-run.ts';
import { useEndTurn } from './use-end-turn.ts';
import './composer.css';

function describeApproach({ arrives, spent }: Approach): string {
  if (spent) return `One move gets there, but then: ${withoutRule(spent)}`;
  return arrives ? 'One move gets there.' : 'One move is not enough.';
}

/** The taps after the first: an action's inputs, and the button that does it, or that first walks up to its target. */
export function Composer({ draft }: { draft: Draft }): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  const { setDraft } = useScreen();
  const [more, setMore] = useState(false);
  const [busy, run] = useBusy();
  const endTurn = useEndTurn();
  const realDice = useRealDice();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.focus({ preventScroll: true }), []);
  // A phone's targets are one long row, and whoever is chosen must be seen before the roll.
  const [target] = targetsIn(draft);
  useEffect(() => {
    if (target)
      form.current
        ?.querySelector('.chip:has(.avatar):has(:checked)')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [target]);

  const { offer } = draft;
  const { refusal, sketch, approach, verb, waiting } = useDryRun(draft);
  const missing = missingFrom(draft);
  const force = gm && refusal?.forcible === true;
  const command = { ...commandOf(draft), ...(force && { force }) };
  const possible = !missing && !waiting && (!refusal || force);
  const ready = !busy && (approach !== undefined || possible);
  // The GM has many turns to get through, and an extra's is mostly one blow, or one walk toward it.
  const canEnd = gm && view.combat?.turn !== undefined && view.combat.turn === actorOf(draft);
  const endsWell = ready && (approach ? !approach.arrives : !refusal);
  const inputs = inputsOf(draft);

  async function perform(sent: Command, thenEnd: boolean): Promise<boolean> {
    const reply = await send(sent);
    if (reply && thenEnd) void endTurn(reply.pending?.id);
    return reply !== undefined;
  }

  async function act(thenEnd: boolean): Promise<void> {
    if (!(await perform({ ...command, ...realDice.fields }, thenEnd))) return;
    remember(draft);
    setDraft(undefined);
  }

  function go(thenEnd: boolean): void {
    if (!ready) return;
    form.current?.focus({ preventScroll: true });
    run(async () => {
      if (!approach) await act(thenEnd);
      else if ((await perform(approach.move, thenEnd)) && !approach.arrives) setDraft(undefined);
    });
  }

  return (
    <Form
      ref={form}
      className="composer"
      aria-label={offer.label}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setDraft(undefined);
        const thenEnd = event.shiftKey && canEnd && endsWell;
        if (event.key !== 'Enter' || event.repeat || !(thenEnd || event.target === form.current)) return;
        event.preventDefault();
        go(thenEnd);
      }}
      onSubmit={() => go(false)}
    >
      <div className="composer-inputs">
        {inputs
          .filter((input) => more || !input.advanced || input === missing)
          .map((input) => (
            <InputControl key={input.field} input={input} draft={draft} onChange={setDraft} />
          ))}
        {realDice.boxes}
      </div>
      <div className="composer-notes" aria-live="polite">
        {aimingOf(draft) === undefined && <p className="composer-hint soft">{offer.hint}</p>}
        {refusal && (
          <p className={approach ? undefined : 'problem'}>
            {approach ? withoutRule(refusal) : inPlainWords(refusal)} {approach && describeApproach(approach)}{' '}
            {approach && force && (
              <button type="button" className="link" onClick={() => run(() => act(false))}>
                Do it anyway
              </button>
            )}
          </p>
        )}
        <FriendlyFire draft={draft} />
        <SketchNotes sketch={sketch} />
        <ActionOdds command={possible && !approach ? command : undefined} />
      </div>
      <div className="composer-foot">
        <OfferIcon offer={offer} />
        <p className="grow">
          <b>{offer.label}</b> <small>{offer.hint}</small>
        </p>
        <Button
          type="submit"
          look="primary"
          className="go"
          icon={approach ? Footprints : force ? Gavel : undefined}
          disabled={!ready}
        >
          {approach ? `Move ${approach.distance}` : force ? 'Do it anyway' : verb}
        </Button>
        {canEnd && (
          <Button className="go wide-only" icon={SkipForward} disabled={!endsWell} onClick={() => go(true)}>
            {approach ? 'Move' : verb} and end {ruleset.terms.turn}
          </Button>
        )}
        {inputs.some(({ advanced }) => advanced) && (
          <IconButton
            icon={SlidersHorizontal}
            label="More options"
            aria-pressed={more}
            onClick={() => setMore(!more)}
          />
        )}
        <IconButton icon={X} label="Cancel" onClick={() => setDraft(undefined)} />
      </div>
    </Form>
  );
}
