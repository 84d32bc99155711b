import type { ReactElement } from 'react';
import { numbered } from '../numbered.ts';

interface PickerProps<Value> {
  /** For a screen reader. */
  label: string;
  /** What it shows, which is never the choice. */
  prompt: string;
  className?: string;
  options: readonly { value: Value; label: string }[];
  onPick(value: Value): void;
}

/** A list that acts on a choice at once, and keeps none. */
export function Picker<Value>({ label, prompt, className, options, onPick }: PickerProps<Value>): ReactElement {
  return (
    <select
      className={className}
      aria-label={label}
      value=""
      onChange={({ target }) => {
        const option = options[target.selectedIndex - 1];
        if (option) onPick(option.value);
      }}
    >
      <option value="">{prompt}</option>
      {numbered(options).map(([key, option]) => (
        <option key={key}>{option.label}</option>
      ))}
    </select>
  );
}
