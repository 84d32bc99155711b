import { Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FormField } from '../../engine/description.ts';
import { type Fields, isFields, lookup } from '../../engine/json.ts';
import { slugOf, titleOf } from '../../engine/names.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/field.tsx';
import { Adder } from './adder.tsx';
import { ListField } from './list-field.tsx';
import { useShelf } from './use-shelf.ts';

interface EntriesFieldProps {
  field: FormField & { kind: 'entries' };
  entries: Fields;
  onChange(entries: Fields): void;
  /** Draws one entry's own form. */
  children(entry: Fields, onChange: (entry: Fields) => void): ReactNode;
}

export function EntriesField({ field, entries, onChange, children }: EntriesFieldProps): ReactElement {
  const [added, setAdded] = useState<string>();
  const shelf = useShelf(field.category).filter(({ value }) => !lookup(entries, value));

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
        const name = `${entry.name ?? titleOf(id)}`;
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
      <div className="row entry-adders">
        {shelf.length > 0 && (
          <Select
            label={`Add a ready ${field.noun}`}
            options={shelf}
            value={undefined}
            onChange={(id) => onChange({ ...entries, [id]: shelf.find(({ value }) => value === id)?.fields })}
          />
        )}
        <Adder label={`New ${field.noun}`} onAdd={add} />
      </div>
    </ListField>
  );
}
