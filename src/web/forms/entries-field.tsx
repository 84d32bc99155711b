import { Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FormField } from '../../engine/description.ts';
import { type Fields, isFields, lookup } from '../../engine/json.ts';
import { nameOf, slugOf } from '../../engine/names.ts';
import { EntryPicker } from '../compendium/entry-picker.tsx';
import type { Listed } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { Adder } from './adder.tsx';
import { ListField } from './list-field.tsx';

interface EntriesFieldProps {
  field: FormField & { kind: 'entries' };
  entries: Fields;
  onChange(entries: Fields): void;
  /** Draws one entry's own form. */
  children(entry: Fields, onChange: (entry: Fields) => void): ReactNode;
}

export function EntriesField({ field, entries, onChange, children }: EntriesFieldProps): ReactElement {
  const [added, setAdded] = useState<string>();
  const { ruleset } = useTable();

  /** The copy leaves out what only the compendium's form has, such as a price. */
  function take({ category, id, fields }: Listed): void {
    const has = (form: FormField[] | undefined, key: string): boolean => !!form?.some(({ path }) => path === key);
    const shelfForm = ruleset.compendium[category]?.fields;
    const kept = Object.entries(fields).filter(([key]) => has(field.fields, key) || !has(shelfForm, key));
    onChange({ ...entries, [id]: lookup(entries, id) ?? Object.fromEntries(kept) });
  }

  function add(name: string): void {
    const slug = slugOf(name);
    let id = slug;
    for (let count = 2; lookup(entries, id); count++) id = `${slug}-${count}`;
    setAdded(id);
    onChange({ ...entries, [id]: field.fields.some(({ path }) => path === 'name') ? { name } : {} });
  }

  return (
    <ListField field={field}>
      {Object.entries(entries).map(([id, entry]) => {
        if (!isFields(entry)) return undefined;
        const name = nameOf(id, entry);
        return (
          <details key={id} className="card entry-form" open={id === added}>
            <summary>{name}</summary>
            {children(entry, (changed) => onChange({ ...entries, [id]: changed }))}
            <Button look="danger" icon={Trash2} onClick={() => onChange({ ...entries, [id]: undefined })}>
              Remove {name}
            </Button>
          </details>
        );
      })}
      <div className="row">
        <EntryPicker category={field.category} label={`Add a ready ${field.noun}`} onPick={take} />
        <Adder label={`New ${field.noun}`} onAdd={add} />
      </div>
    </ListField>
  );
}
