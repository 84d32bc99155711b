import { type ReactElement, useState } from 'react';
import type { MissionSummary, RulesetSummary } from '../../server/base/protocol.ts';
import { api } from '../connection/api.ts';
import { goTo } from '../navigation.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { TextField, Toggle } from '../ui/inputs/field.tsx';
import { toggled } from '../ui/toggled.ts';
import { useHostKey } from './host-key.tsx';
import { rememberCreated } from './my-tables.ts';

interface NewTableDialogProps {
  game: RulesetSummary;
  mission?: MissionSummary;
  onClose(): void;
}

export function NewTableDialog({ game, mission, onClose }: NewTableDialogProps): ReactElement {
  const [hostKeyField, post] = useHostKey();
  const [typedName, setName] = useState('');
  const [taken, setTaken] = useState<string[]>([]);
  const suggestions = game.houseRules.filter(
    ({ field, suggested }) => suggested && !mission?.houseRules.includes(field.path),
  );

  async function create(): Promise<void> {
    const name = typedName.trim() || (mission ?? game).name;
    const table = await post('tables', { name, ruleset: game.id, mission: mission?.id });
    // The seat is kept at once, in case a house rule is not answered.
    rememberCreated(table, name);
    const { id, token } = table;
    for (const { field, suggested } of suggestions.filter(({ field }) => taken.includes(field.path))) {
      const body = { id: `suggested-${field.path}`, type: 'house-rule', name: field.path, value: suggested?.value };
      await api(`tables/${id}/commands`, { token, body });
    }
    goTo(`/t/${id}`);
  }

  return (
    <FormDialog
      title={mission?.name ?? `A table of ${game.name}`}
      onClose={onClose}
      action="Open the table"
      onSubmit={create}
    >
      {mission && <p>{mission.description}</p>}
      <TextField
        label="Table name"
        placeholder={(mission ?? game).name}
        value={typedName}
        onChange={setName}
        data-autofocus
      />
      {hostKeyField}
      {suggestions.length > 0 && (
        <fieldset className="stack">
          <legend className="field-label">Suggested house rules</legend>
          {suggestions.map(({ field, suggested }) => (
            <Toggle
              key={field.path}
              label={`${field.label}: ${suggested?.value}`}
              help={suggested?.why}
              checked={taken.includes(field.path)}
              onChange={() => setTaken(toggled(taken, field.path))}
            />
          ))}
        </fieldset>
      )}
      <p className="soft">You will be the {game.terms.gm}. House rules can be changed at any time.</p>
    </FormDialog>
  );
}
