import { type ReactElement, useState } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import { commandOf, type Draft, draftOf, inputsOf, isComplete } from '../actions/draft.ts';
import { InputControl } from '../actions/input-control.tsx';
import { isFriend, presentIn } from '../characters/cast.ts';
import { CharacterChips } from '../characters/character-chips.tsx';
import { useTable } from '../connection/use-table.ts';
import { changedFields } from '../forms/changed-fields.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { useCallable } from './use-callable.ts';

export default function CallDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, send } = useTable();
  const present = presentIn(view, view.me.scene);
  const [actors, setActors] = useState(() => present.filter((id) => isFriend(view, view.characters[id]?.side ?? '')));
  const { offers, loading } = useCallable(actors.length > 0 ? actors : present.slice(0, 1));
  // Only what the GM chose is kept. The rest of the form follows whoever is ticked.
  const [chosen, setChosen] = useState<{ offer?: string; values: Fields }>({ values: {} });
  const offer = chosen.offer === undefined ? offers[0] : offers.find(({ id }) => id === chosen.offer);
  const begun = offer && draftOf(offer, false);
  const draft = begun && { ...begun, values: { ...begun.values, ...chosen.values } };
  const setDraft = ({ values }: Draft): void =>
    setChosen({ offer: offer?.id, values: { ...chosen.values, ...changedFields(draft?.values ?? {}, values) } });
  const ready = !loading && actors.length > 0 && draft !== undefined && isComplete(draft);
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
    const label = [draft.offer.label, ...choices].join(': ');
    if (await send({ type: 'call', actors, command, label })) onClose();
  }

  return (
    <FormDialog title="Call for a roll" onClose={onClose} action="Call for it" disabled={!ready} onSubmit={call}>
      <CharacterChips label="Who rolls" chosen={actors} onChange={setActors} />
      {!loading && offers.length === 0 && <p className="soft">There is no roll to call for.</p>}
      {offers.length > 0 && (
        <Select
          label="Roll"
          options={offers.map(({ id, label }) => ({ value: id, label }))}
          value={offer?.id}
          onChange={(id) => setChosen({ offer: id, values: {} })}
        />
      )}
      {draft &&
        inputs.map((input) => <InputControl key={input.field} input={input} draft={draft} onChange={setDraft} />)}
      <p className="soft">Each player gets a card to roll from. They never see the number to beat.</p>
    </FormDialog>
  );
}
