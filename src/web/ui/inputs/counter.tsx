import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../button.tsx';
import { Field } from './field.tsx';
import { ParsedInput, readNumber } from './parsed-input.tsx';

interface CounterProps {
  label: string;
  value: number | undefined;
  /** What an empty box stands for, which it then shows faintly. */
  usual?: number;
  min: number;
  max: number;
  onChange(value: number | undefined): void;
}

export function Counter({ label, value, usual, min, max, onChange }: CounterProps): ReactElement {
  const step = (by: number): void => onChange(Math.min(max, Math.max(min, (value ?? usual ?? 0) + by)));
  return (
    <Field label={label}>
      {(control) => (
        <div className="counter">
          <IconButton
            icon={Minus}
            look="plain"
            label={`${label}: less`}
            tabIndex={-1}
            data-repeats
            onClick={() => step(-1)}
          />
          <ParsedInput
            {...control}
            type="number"
            placeholder={`${usual ?? '–'}`}
            min={min}
            max={max}
            value={value}
            parse={readNumber}
            onChange={onChange}
          />
          <IconButton
            icon={Plus}
            look="plain"
            label={`${label}: more`}
            tabIndex={-1}
            data-repeats
            onClick={() => step(1)}
          />
        </div>
      )}
    </Field>
  );
}
