import { type ReactElement, useState } from 'react';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { slugOf, titleOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { EntryPicker } from '../compendium/entry-picker.tsx';
import { useShelf } from '../compendium/use-compendium.ts';
import { Adder } from './adder.tsx';
import { CountBox } from './count-box.tsx';
import { ListField } from './list-field.tsx';

interface CountsFieldProps {
  field: FormField & { kind: 'counts' };
  counts: Fields;
  onChange(counts: Fields): void;
}

/** Every suggestion has a box, as on a paper sheet. An empty box is not on the sheet. */
export function CountsField({ field, counts, onChange }: CountsFieldProps): ReactElement {
  const [own, setOwn] = useState(Object.keys(counts));
  const labels = new Map(field.suggestions?.map(({ value, label }) => [value, label]));
  const ids = [...new Set([...labels.keys(), ...own, ...Object.keys(counts)])];
  const shelf = useShelf(field.path);
  const add = (id: string): void => {
    setOwn([...own, id]);
    onChange({ ...counts, [id]: lookup(counts, id) ?? 1 });
  };
  return (
    <ListField field={field}>
      <div className="counts">
        {ids.map((id) => (
          <CountBox
            key={id}
            label={labels.get(id) ?? shelf.find((entry) => entry.id === id)?.name ?? titleOf(id)}
            value={lookup(counts, id)}
            onChange={(count) => onChange({ ...counts, [id]: count })}
          />
        ))}
      </div>
      <div className="row">
        <EntryPicker category={field.path} label={`${field.label} from the compendium`} onPick={({ id }) => add(id)} />
        <Adder label={`Add to ${field.label.toLowerCase()}`} onAdd={(name) => add(slugOf(name))} />
      </div>
    </ListField>
  );
}
