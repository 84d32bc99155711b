import { type ReactElement, type ReactNode, useId } from 'react';

interface OptionCardsProps {
  label: string;
  options: { value: string; label: string; about: string; picture?: ReactNode }[];
  chosen: string;
  onChange(value: string): void;
}

/** Radio buttons with room for a picture and a sentence. */
export function OptionCards({ label, options, chosen, onChange }: OptionCardsProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="option-cards">
      <legend className="field-label">{label}</legend>
      {options.map(({ value, label, about, picture }) => (
        <label key={value} className="option-card">
          <input
            className="covering"
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {picture}
          <span>
            <b dir="auto">{label}</b> <small dir="auto">{about}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
