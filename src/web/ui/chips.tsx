import { type ReactElement, type ReactNode, useId } from 'react';

export interface Chip<Value> {
  value: Value;
  label: string;
  detail?: string;
  picture?: ReactNode;
  /** It can be chosen, but probably should not be. */
  doubtful?: boolean;
}

interface ChipsProps<Value> {
  label: string;
  options: readonly Chip<Value>[];
  chosen: readonly Value[];
  many?: boolean;
  onChange(chosen: Value[]): void;
}

/** `list` with `item` added, or taken out if it was there. */
export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  const others = list.filter((one) => JSON.stringify(one) !== JSON.stringify(item));
  return others.length < list.length ? others : [...list, item];
}

/** Radio buttons or check boxes, big enough for a thumb. */
export function Chips<Value>({ label, options, chosen, many, onChange }: ChipsProps<Value>): ReactElement {
  const name = useId();
  const keys = chosen.map((value) => JSON.stringify(value));
  return (
    <fieldset className="chips">
      <legend className="field-label">{label}</legend>
      <div className="row">
        {options.map(({ value, label, detail, picture, doubtful }) => (
          <label key={JSON.stringify(value)} className={doubtful ? 'chip doubtful' : 'chip'}>
            <input
              type={many ? 'checkbox' : 'radio'}
              name={name}
              checked={keys.includes(JSON.stringify(value))}
              onChange={() => onChange(many ? toggled(chosen, value) : [value])}
            />
            {picture}
            <span>
              {label} {detail && <small>{detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
