import type { ReactElement } from 'react';
import { ParsedInput, readNumber } from '../ui/inputs/parsed-input.tsx';

interface CountBoxProps {
  label: string;
  value: unknown;
  onChange(count: number | undefined): void;
}

/** One number of a list, beside its name. */
export function CountBox({ label, value, onChange }: CountBoxProps): ReactElement {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: ParsedInput is the control
    <label>
      {label}
      <ParsedInput type="number" value={value} parse={readNumber} onChange={onChange} />
    </label>
  );
}
