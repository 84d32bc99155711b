import { type ReactElement, useState } from 'react';
import type { Command } from '../../engine/description.ts';
import { lookup } from '../../engine/json.ts';
import type { RosterPreview as Preview } from '../../server/protocol.ts';
import { gmFields, hpField, maxHpField } from '../characters/identity-fields.ts';
import { Facts } from '../compendium/facts.tsx';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/field.tsx';
import { toggled } from '../ui/toggled.ts';
import { useBusy } from '../ui/use-busy.ts';

interface RosterPreviewProps extends Preview {
  onDone(): void;
  onClose(): void;
}

/** The GM adds any number in one command. A player takes one. */
export function RosterPreview({ characters, warnings, onDone, onClose }: RosterPreviewProps): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  const [chosen, setChosen] = useState(characters.slice(0, gm ? undefined : 1).map(({ id }) => id));
  const [offered, setOffered] = useState(true);
  const [busy, run] = useBusy();
  const fields = [
    hpField(ruleset),
    maxHpField(ruleset),
    ...gmFields(view),
    ...ruleset.form.flatMap((section) => section.fields),
  ];

  async function add(): Promise<void> {
    const commands = characters
      .filter(({ id }) => chosen.includes(id))
      .flatMap(({ id, sheet: written }): Command[] => {
        const sheet = { name: id, ...written };
        if (!gm) return [{ type: 'add-character', sheet }];
        let character = id;
        for (let copy = 2; lookup(view.characters, character); copy++) character = `${id}~${copy}`;
        const isHero = offered && (written.side ?? 'party') === 'party' && !written.gmOnly;
        return [
          { type: 'add-character', character, sheet },
          ...(isHero ? [{ type: 'assign', target: character, open: true }] : []),
        ];
      });
    const [first] = commands;
    if (first && (await send(gm ? { type: 'batch', commands } : first))) onDone();
  }

  return (
    <Dialog
      title="Characters in the file"
      wide
      onClose={onClose}
      onSubmit={() => run(add)}
      footer={
        <>
          {gm && <Toggle label="Players may pick those of the party" checked={offered} onChange={setOffered} />}
          <span className="grow" />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={busy || chosen.length === 0}>
            Add {chosen.length}
          </Button>
        </>
      }
    >
      {warnings.length > 0 && (
        <p className="card prose soft" role="status">
          {warnings.join('\n')}
        </p>
      )}
      <ul className="roster-preview">
        {characters.map(({ id, sheet }) => (
          <li key={id}>
            <label className="toggle">
              <input
                type={gm ? 'checkbox' : 'radio'}
                name="characters"
                checked={chosen.includes(id)}
                onChange={() => setChosen(gm ? toggled(chosen, id) : [id])}
              />
              <b>{`${sheet.name ?? id}`}</b>
            </label>
            <Facts fields={fields} entry={sheet} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
