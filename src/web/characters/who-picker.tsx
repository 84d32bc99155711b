import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { Chips } from '../ui/inputs/chips.tsx';
import { chipsOf } from './character-chips.tsx';
import './who-picker.css';

interface WhoPickerProps {
  /** For a screen reader. */
  label: string;
  among: string[];
  chosen: string | undefined;
  onPick(id: string): void;
}

/** One of a few characters, as a row of faces. */
export function WhoPicker({ label, among, chosen, onPick }: WhoPickerProps): ReactElement {
  const options = chipsOf(useTable().view, among);
  return (
    <div className="who-picker">
      <Chips label={label} options={options} chosen={[chosen]} onChange={([id]) => id && onPick(id)} />
    </div>
  );
}
