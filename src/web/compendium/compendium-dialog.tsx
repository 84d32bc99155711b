import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { sheetFields } from '../forms/sheet-fields.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { search } from '../ui/search.ts';
import { Tabs } from '../ui/tabs.tsx';
import { type Editing, EntryEditor } from './entry-editor.tsx';
import { EntryRow } from './entry-row.tsx';
import { PackList } from './pack-list.tsx';
import { factsOf, type Shelf, shelvesOf } from './shelves.ts';
import { type Listed, listed, useCompendium } from './use-compendium.ts';
import './compendium.css';

const [ALL, PACKS] = ['All', 'Packs'];

function textsOf({ shelf, entry: { name, fields } }: { shelf: Shelf; entry: Listed }): [string, string] {
  const facts = factsOf(sheetFields(shelf.sections), fields).map(({ text }) => text);
  return [name, [shelf.noun, fields.description, fields.notes, ...facts].join(' ')];
}

export default function CompendiumDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { ruleset, gm } = useTable();
  const compendium = useCompendium();
  const shelves = shelvesOf(ruleset, gm);
  const [tab, setTab] = useState(shelves.find(({ category }) => category === subject)?.label ?? ALL);
  const [sought, setSought] = useState('');
  const [editing, setEditing] = useState<Editing>();
  const shown = shelves.filter(({ label }) => tab === ALL || label === tab);
  const all = shown.flatMap((shelf) => listed(compendium, shelf.category).map((entry) => ({ shelf, entry })));
  const rows = search(all, sought, textsOf);

  if (editing) {
    const saved = (name: string): void => {
      setEditing(undefined);
      setSought(name);
    };
    return <EntryEditor {...editing} onSaved={saved} onClose={() => setEditing(undefined)} />;
  }
  const makers = shown.map((shelf) => (
    <Button key={shelf.category} icon={Plus} onClick={() => setEditing({ shelf, fields: {} })}>
      New {shelf.noun}
    </Button>
  ));
  return (
    <Dialog title="Compendium" wide onClose={onClose}>
      <Tabs
        label="Categories"
        names={[ALL, ...shelves.map(({ label }) => label), ...(gm ? [PACKS] : [])]}
        current={tab}
        onChange={setTab}
      />
      <div className="tab-page stack">
        {tab === PACKS ? (
          <PackList packs={compendium?.packs ?? {}} />
        ) : (
          <>
            <div className="row">
              <input
                className="grow"
                type="search"
                aria-label="Search the compendium"
                placeholder="Search…"
                data-autofocus
                value={sought}
                onChange={({ target }) => setSought(target.value)}
              />
              {gm && tab !== ALL && makers}
            </div>
            <ul aria-label="Entries">
              {rows.map((row) => (
                <EntryRow key={`${row.entry.category} ${row.entry.id}`} {...row} onEdit={setEditing} />
              ))}
            </ul>
            {compendium && rows.length === 0 && <p className="soft">Nothing {sought ? 'matches' : 'here yet'}.</p>}
            {gm && tab === ALL && <div className="row">{makers}</div>}
          </>
        )}
      </div>
    </Dialog>
  );
}
