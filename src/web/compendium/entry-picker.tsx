import type { ReactElement } from 'react';
import { Picker } from '../ui/inputs/picker.tsx';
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
  const options = shelf.map((entry) => ({ value: entry, label: entry.name }));
  return <Picker label={label} prompt={`${label}…`} options={options} onPick={onPick} />;
}
