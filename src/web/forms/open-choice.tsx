import { type ReactElement, useState } from 'react';
import { isEqual } from '../../engine/json.ts';
import type { Choice } from '../../engine/kinds.ts';
import { Select, TextField } from '../ui/field.tsx';

interface OpenChoiceProps {
  label: string;
  help?: string;
  options: Choice[];
  value: unknown;
  onChange(value: unknown): void;
}

const OTHER = { value: { other: true }, label: 'Something else…' };

/** A choice that also takes a word of the user's own. */
export function OpenChoice({ options, value, onChange, ...labelled }: OpenChoiceProps): ReactElement {
  const [typing, setTyping] = useState(options.length === 0);
  if (typing) {
    const change = (text: string): void => onChange(text || undefined);
    return <TextField {...labelled} autoFocus={options.length > 0} value={`${value ?? ''}`} onChange={change} />;
  }
  const listed = value === undefined || options.some((option) => isEqual(option.value, value));
  return (
    <Select<unknown>
      {...labelled}
      options={[...options, ...(listed ? [] : [{ value, label: `${value}` }]), OTHER]}
      value={value}
      onChange={(chosen) => (chosen === OTHER.value ? setTyping(true) : onChange(chosen))}
    />
  );
}
