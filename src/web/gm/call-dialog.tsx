import { type ReactElement, useState } from 'react';
import { commandOf, type Draft, draftOf, inputsOf, isComplete } from '../actions/draft.ts';
import { InputControl } from '../actions/input-control.tsx';
import { isFriend, presentIn } from '../characters/cast.ts';
import { CharacterChips } from '../characters/character-chips.tsx';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/field.tsx';
import { useBusy } from '../ui/use-busy.ts';

export default function CallDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, send } = useTable();
  const present = presentIn(view, view.table.scene);
  const [actors, setActors] = useState(() => present.filter((id) => isFriend(view, view.characters[id]?.side ?? '')));
  const [edited, setDraft] = useState<Draft>();
  const [busy, run] = useBusy();
  const model = actors[0] ?? present[0];
  const offers = useQuery('panel', model === undefined ? undefined : { character: model }, 'call')?.offers.filter(
    ({ callable }) => callable,
  );
  const draft = edited ?? (offers?.[0] && draftOf(offers[0], false));
  // The secret number is the point of a call, so it is never folded away.
  const inputs = draft ? inputsOf(draft).filter(({ advanced, gmOnly }) => gmOnly || !advanced) : [];

  async function call(): Promise<void> {
    if (!draft) return;
    const command = { ...commandOf(draft), actor: undefined };
    const choices = inputs.flatMap((input) =>
      input.kind === 'choice' && !input.gmOnly && !input.optional
        ? (input.options.find(({ value }) => value === draft.values[input.field])?.label ?? [])
        : [],
    );
    // A choice's label may end in the first character's own bonus.
    const label = [draft.offer.label, ...choices.map((text) => text.replace(/\s*\(?[+−-]\d+\)?$/, ''))].join(': ');
    if (await send({ type: 'call', actors, command, label })) onClose();
  }

  return (
    <Dialog
      title="Call for a roll"
      onClose={onClose}
      onSubmit={() => run(call)}
      footer={
        <Button type="submit" look="primary" disabled={busy || actors.length === 0 || !draft || !isComplete(draft)}>
          Call for it
        </Button>
      }
    >
      <CharacterChips label="Who rolls" chosen={actors} onChange={setActors} />
      {offers?.length === 0 && <p className="soft">This game has no roll to call for.</p>}
      {draft && offers && (
        <Select
          label="Roll"
          options={offers.map(({ id, label }) => ({ value: id, label }))}
          value={draft.offer.id}
          onChange={(id) => setDraft(draftOf(offers.find((offer) => offer.id === id) ?? draft.offer, false))}
        />
      )}
      {draft &&
        inputs.map((input) => <InputControl key={input.field} input={input} draft={draft} onChange={setDraft} />)}
      <p className="soft">Each player gets a card to roll from. They never see the number to beat.</p>
    </Dialog>
  );
}
