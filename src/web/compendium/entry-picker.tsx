import type { ReactElement } from 'react';
import { type Listed, useShelf } from './use-compendium.ts';

interface EntryPickerProps {
  category: string | undefined;
  label: string;
  onPick(entry: Listed): void;
}

/** Nothing is drawn while the category is empty. */
export function EntryPicker({ category, label, onPick }: EntryPickerProps): ReactElement | undefined {
  const shelf = useShelf(category);
  if (shelf.length === 0) return undefined;
  return (
    <select
      aria-label={label}
      value=""
      onChange={({ target }) => {
        const entry = shelf.find(({ id }) => id === target.value);
        if (entry) onPick(entry);
      }}
    >
      <option value="">{label}…</option>
      {shelf.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
