import { Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { iconFor } from '../../engine/base/icon-for.ts';
import { type Fields, isFields, lookup } from '../../engine/base/json.ts';
import { nameOf, slugOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { hasEffects } from '../builder/groups.ts';
import { EntryPicker } from '../compendium/entry-picker.tsx';
import type { Listed } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { EntryIcon, sortOf } from '../icons/entry-icon.tsx';
import { Button } from '../ui/button.tsx';
import { Adder } from './adder.tsx';
import { type Faults, faultsUnder, holdsFault } from './faults.ts';
import { Fold } from './fold.tsx';
import { ListField } from './list-field.tsx';

interface EntriesFieldProps {
  field: FormField & { kind: 'entries' };
  entries: Fields;
  faults: Faults;
  onChange(entries: Fields): void;
  /** Draws one entry's own form. */
  children(form: { value: Fields; faults: Faults; onChange(entry: Fields): void }): ReactNode;
}

export function EntriesField({ field, entries, faults, onChange, children }: EntriesFieldProps): ReactElement {
  // The entry that is unfolded for the person: the one just added, or the one with a fault.
  const [opened, setOpened] = useState<string>();
  const faulty = Object.keys(entries).find((id) => holdsFault(faults, id));
  if (faulty !== undefined && faulty !== opened) setOpened(faulty);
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
    setOpened(id);
    onChange({
      ...entries,
      [id]: hasEffects(field) || field.fields.some(({ path }) => path === 'name') ? { name } : {},
    });
  }

  return (
    <ListField field={field}>
      {Object.entries(entries).map(([id, entry]) => {
        if (!isFields(entry)) return undefined;
        const name = nameOf(id, entry);
        return (
          <Fold
            key={id}
            className="card entry-form"
            open={id === opened}
            summary={
              <>
                <EntryIcon icon={iconFor(sortOf(ruleset, field.category), name, entry)} /> <bdi>{name}</bdi>
              </>
            }
          >
            {children({
              value: entry,
              faults: faultsUnder(faults, id),
              onChange: (changed) => onChange({ ...entries, [id]: changed }),
            })}
            <Button look="danger" icon={Trash2} onClick={() => onChange({ ...entries, [id]: undefined })}>
              Remove {name}
            </Button>
          </Fold>
        );
      })}
      <div className="row">
        <EntryPicker category={field.category} label={`Add a ready ${field.noun}`} onPick={take} />
        <Adder label={`New ${field.noun}`} suggestions={field.suggestions} onAdd={add} />
      </div>
    </ListField>
  );
}
