import { type ReactElement, type ReactNode, useId } from 'react';
import { toggled } from '../toggled.ts';

export interface Chip<Value> {
  value: Value;
  label: string;
  detail?: string;
  picture?: ReactNode;
  /** Why it probably should not be chosen, though it can be. */
  doubt?: string;
}

interface ChipsProps<Value> {
  label: string;
  options: readonly Chip<Value>[];
  chosen: readonly Value[];
  many?: boolean;
  onChange(chosen: Value[]): void;
}

/** Radio buttons or check boxes, big enough for a thumb. */
export function Chips<Value>({ label, options, chosen, many, onChange }: ChipsProps<Value>): ReactElement {
  const name = useId();
  const keys = chosen.map((value) => JSON.stringify(value));
  return (
    <fieldset className="chips">
      <legend className="field-label">{label}</legend>
      <div className="row">
        {options.map(({ value, label, detail, picture, doubt }) => (
          <label key={JSON.stringify(value)} className={doubt ? 'chip doubtful' : 'chip'} title={doubt}>
            <input
              className={many ? undefined : 'covering'}
              type={many ? 'checkbox' : 'radio'}
              name={name}
              aria-description={doubt}
              checked={keys.includes(JSON.stringify(value))}
              onChange={() => onChange(many ? toggled(chosen, value) : [value])}
            />
            {picture}
            <span>
              <bdi>{label}</bdi> {detail && <small>{detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
