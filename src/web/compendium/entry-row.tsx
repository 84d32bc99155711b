import { Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { faceFor } from '../../engine/base/face-roles.ts';
import { iconFor } from '../../engine/base/icon-for.ts';
import { useReadBack } from '../builder/use-read-back.ts';
import { presentIn } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { EntryIcon, sortOf } from '../icons/entry-icon.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { optionsByName } from '../ui/inputs/options.ts';
import { Picker } from '../ui/inputs/picker.tsx';
import { notify } from '../ui/state/notice.ts';
import type { Editing } from './entry-editor.tsx';
import { Explained, HeldEntries } from './facts.tsx';
import type { Shelf } from './shelves.ts';
import type { Listed } from './use-compendium.ts';

interface EntryRowProps {
  shelf: Shelf;
  entry: Listed;
  onEdit(editing: Editing): void;
}

export function EntryRow(props: EntryRowProps): ReactElement {
  const { shelf, entry } = props;
  const { ruleset } = useTable();
  const [open, setOpen] = useState(false);
  const about = `${entry.fields.description ?? entry.fields.notes ?? ''}`;
  const fields = sheetFields(shelf.sections);
  const read = useReadBack(open && !shelf.holdsSheets ? shelf.category : undefined, [entry.fields]);
  return (
    <li>
      <details className="compendium-entry" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {shelf.holdsSheets ? (
            <span className={shelf.category === 'enemies' ? 'avatar foe' : 'avatar'}>
              <FacePicture face={faceFor(entry.name, entry.fields.face as string | undefined)} framing="close" />
            </span>
          ) : (
            <EntryIcon icon={iconFor(sortOf(ruleset, shelf.category), entry.name, entry.fields)} />
          )}
          <b>{entry.name}</b>
          {entry.pack === 'homebrew' && <span className="tag">Homebrew</span>}
          {entry.fields.gmOnly === true && <span className="tag accent">Secret</span>}
          <span className="soft grow">{open ? '' : about}</span>
          <span className="eyebrow">{shelf.noun}</span>
        </summary>
        {open && (
          <div className="stack">
            {about && <p className="prose">{about}</p>}
            <Explained
              fields={fields.filter(({ kind }) => kind !== 'entries')}
              entry={entry.fields}
              sentences={read?.[0]?.sentences}
            />
            <HeldEntries fields={fields} entry={entry.fields} />
            <EntryActions {...props} />
          </div>
        )}
      </details>
    </li>
  );
}

function EntryActions({ shelf, entry, onEdit }: EntryRowProps): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  const { open, close, select } = useScreen();
  const { category, id, pack, name, fields } = entry;
  const present = optionsByName(view.characters, presentIn(view, view.me.scene));

  async function bringIn(): Promise<void> {
    const made = (await send({ type: 'add-character', sheet: { ...fields, name } }))?.made;
    if (made === undefined) return;
    if (gm) await send({ type: 'assign', target: made, open: true });
    select(made);
    close();
  }

  async function give(target: string): Promise<void> {
    if (await send({ type: 'give-entry', target, category, entry: id }))
      notify(`${view.characters[target]?.name} gains ${name}.`);
  }

  return (
    <div className="row">
      {category === 'enemies' && (
        <Button look="primary" icon={Plus} onClick={() => open('extras', id)}>
          Add to the scene
        </Button>
      )}
      {category === 'characters' && (
        <Button look="primary" icon={Plus} onClick={bringIn}>
          {gm ? 'Offer to the players' : `Play ${name}`}
        </Button>
      )}
      {gm && ruleset.compendium[category]?.carried && present.length > 0 && (
        <Picker label={`Give ${name} to`} prompt="Give to…" options={present} onPick={give} />
      )}
      {gm && (
        <>
          <Button icon={Pencil} onClick={() => onEdit({ shelf, id, fields: { ...fields, name } })}>
            Change
          </Button>
          <Button icon={Copy} onClick={() => onEdit({ shelf, fields: { ...fields, name: `${name} (copy)` } })}>
            Copy
          </Button>
          <Button look="danger" icon={Trash2} onClick={() => send({ type: 'remove-entry', pack, category, entry: id })}>
            Remove
          </Button>
        </>
      )}
    </div>
  );
}
