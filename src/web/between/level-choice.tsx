import { type ReactElement, useState } from 'react';
import type { ShownChoice } from '../../engine/preview/between.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { Button } from '../ui/button.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { toggled } from '../ui/toggled.ts';

/** How many of the most suitable are shown at first. */
const FEW = { entries: 4, numbers: 10 };

interface LevelChoiceProps {
  choice: ShownChoice;
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function LevelChoice({ choice, chosen, onChange }: LevelChoiceProps): ReactElement {
  const { id, learn, picks, options } = choice;
  const [isUnfolded, unfold] = useState(false);
  const shown = isUnfolded ? options : options.slice(0, Math.max(picks, learn ? FEW.entries : FEW.numbers));
  const label = picks > 1 ? `${choice.label}: choose ${picks}` : choice.label;
  const many = picks > 1;
  return (
    <div className="stack">
      {learn ? (
        <fieldset className="between-grid">
          <legend className="field-label">{label}</legend>
          {shown.map(({ value, label: name, icon, description, does }) => (
            <label key={value} className="deal lesson">
              <input
                className="covering"
                type={many ? 'checkbox' : 'radio'}
                name={id}
                checked={chosen.includes(value)}
                onChange={() => onChange(many ? toggled(chosen, value) : [value])}
              />
              {icon && <EntryIcon icon={icon} />}
              <span className="grow">
                <b dir="auto">{name}</b>
                <small dir="auto">{[description, does].filter(Boolean).join(' ')}</small>
              </span>
            </label>
          ))}
        </fieldset>
      ) : (
        <Chips
          label={label}
          many={many}
          options={shown.map(({ value, label, now }) => ({ value, label, detail: `${now} → ${now + 1}` }))}
          chosen={chosen}
          onChange={onChange}
        />
      )}
      {shown.length < options.length && (
        <Button look="quiet" aria-label={`Show all ${options.length}: ${choice.label}`} onClick={() => unfold(true)}>
          Show all {options.length}
        </Button>
      )}
    </div>
  );
}
