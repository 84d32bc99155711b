import { Gavel, SlidersHorizontal, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Sketch } from '../../engine/description.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { ActionOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useBusy } from '../ui/use-busy.ts';
import { actorOf, commandOf, type Draft, inputsOf, missingFrom, targetsIn } from './draft.ts';
import { ICONS } from './icons.ts';
import { InputControl } from './input-control.tsx';
import { useRealDice } from './real-dice.tsx';

/** The second and third taps of an action: its inputs, and the button that does it. */
export function Composer({ draft }: { draft: Draft }): ReactElement {
  const { gm, send } = useTable();
  const { setDraft, panel } = useScreen();
  const [more, setMore] = useState(false);
  const [busy, run] = useBusy();
  const realDice = useRealDice();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.focus({ preventScroll: true }), []);

  const { offer } = draft;
  const command = commandOf(draft);
  const missing = missingFrom(draft);
  const preview = useQuery('preview', missing ? undefined : { command });
  const refusal = missing ? (panel?.offers.find(({ id }) => id === offer.id) ?? offer).blocked : preview?.refusal;
  const force = gm && refusal?.forcible === true;
  // The last dry run names the button until the next arrives, so that it does not flicker.
  const [goLabel, setGoLabel] = useState('Go');
  const foreseen = preview && !preview.refusal ? (preview.rolls ? 'Roll' : 'Do it') : goLabel;
  if (foreseen !== goLabel) setGoLabel(foreseen);
  const inputs = inputsOf(draft);
  const Icon = ICONS[offer.icon];

  async function perform(): Promise<void> {
    if (await send({ ...command, ...realDice.fields, ...(force && { force }) })) setDraft(undefined);
  }

  return (
    <form
      ref={form}
      className="composer"
      aria-label={offer.label}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        run(perform);
      }}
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
        {refusal && <p className="problem">{refusal.message}</p>}
        <FriendlyFire draft={draft} />
        <SketchNotes sketch={preview?.sketch} />
        <ActionOdds command={missing || (refusal && !force) ? undefined : { ...command, ...(force && { force }) }} />
      </div>
      <div className="composer-foot">
        <Icon />
        <p className="grow">
          <b>{offer.label}</b> <small>{offer.hint}</small>
        </p>
        <Button
          type="submit"
          look="primary"
          className="go"
          icon={force ? Gavel : undefined}
          disabled={busy || missing !== undefined || (refusal !== undefined && !force)}
        >
          {force ? 'Do it anyway' : goLabel}
        </Button>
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
    </form>
  );
}

function FriendlyFire({ draft }: { draft: Draft }): ReactElement | undefined {
  const { characters } = useTable().view;
  if (!draft.offer.inputs.some(({ kind }) => kind === 'area')) return undefined;
  const side = characters[actorOf(draft) ?? '']?.side;
  const allies = targetsIn(draft).flatMap((id) => (characters[id]?.side === side ? [characters[id]?.name] : []));
  if (allies.length === 0) return undefined;
  return (
    <p className="problem row">
      <TriangleAlert /> This also catches {allies.join(', ')}, on your own side.
    </p>
  );
}

/** The notes that the board draws, for a screen reader, and for a phone whose map is too small to hold them. */
function SketchNotes({ sketch }: { sketch: Sketch | undefined }): ReactElement | undefined {
  const { characters } = useTable().view;
  const notes = sketch?.paths.flatMap(({ character, note }) => (note ? `${characters[character]?.name}: ${note}` : []));
  return notes?.length ? <p className="soft">{notes.join(' · ')}</p> : undefined;
}
