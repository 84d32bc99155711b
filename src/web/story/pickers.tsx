import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import type { Who } from '../../engine/state/schemas/triggers.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { useCatalogue } from './use-catalogue.ts';

interface SeveralProps {
  label: string;
  options: Choice<string>[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** A few out of a long list. */
export function Several({ label, options, chosen, onChange }: SeveralProps): ReactElement {
  const left = options.filter(({ value }) => !chosen.includes(value));
  return (
    <div className="stack several">
      <Select label={label} options={left} value={undefined} onChange={(value) => onChange([...chosen, value])} />
      {chosen.length > 0 && (
        <div className="row">
          {chosen.map((id) => {
            const name = options.find(({ value }) => value === id)?.label ?? titleOf(id);
            const drop = (): void => onChange(chosen.filter((other) => other !== id));
            return (
              <Button key={id} icon={X} aria-label={`Leave out ${name}`} onClick={drop}>
                {name}
              </Button>
            );
          })}
        </div>
      )}
    </div>
  );
}

interface WhoFieldProps {
  label: string;
  value: Who | undefined;
  /** It may be left as nobody in particular. */
  optional: boolean;
  /** It is part of a consequence, so somebody has set it off. */
  afterCause: boolean;
  onChange(who: Who | undefined): void;
}

export function WhoField({ label, value, optional, afterCause, onChange }: WhoFieldProps): ReactElement {
  const { optionsOf } = useCatalogue();
  const characters = optionsOf('character');
  const sides = optionsOf('side').map(({ value: side, label }) =>
    side === 'party' || side === 'foes'
      ? { value: side, label: `The ${side}` }
      : { value: { side }, label: `The side ${label}` },
  );
  const options: Choice<Who | undefined>[] = [
    ...(optional ? [{ value: undefined, label: 'Nobody in particular' }] : []),
    ...(afterCause ? [{ value: 'them', label: 'Whoever set it off' }] : []),
    ...sides,
    { value: [], label: 'Several by name…' },
    ...characters,
  ];
  return (
    <>
      <Select label={label} options={options} value={Array.isArray(value) ? [] : value} onChange={onChange} />
      {Array.isArray(value) && <Several label="Their names" options={characters} chosen={value} onChange={onChange} />}
    </>
  );
}
