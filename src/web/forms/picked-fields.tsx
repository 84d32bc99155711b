// Lists whose items are picked by name, out of many that are not shown.

import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { slugOf, titleOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import { IconButton } from '../ui/button.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { Picker } from '../ui/inputs/picker.tsx';
import { toggled } from '../ui/toggled.ts';
import { Adder } from './adder.tsx';
import { CountBox } from './count-box.tsx';
import { ListField } from './list-field.tsx';
import { RemoveButton } from './remove-button.tsx';

type Options = readonly Choice<string>[];

function labelIn(options: Options, id: string): string {
  return options.find(({ value }) => value === id)?.label ?? titleOf(id);
}

interface PickOrTypeProps {
  field: FormField;
  options: Options;
  taken: readonly string[];
  onPick(id: string): void;
  onType(name: string): void;
}

function PickOrType({ field, options, taken, onPick, onType }: PickOrTypeProps): ReactElement {
  const [typing, setTyping] = useState(false);
  const label = `Add to ${field.label.toLowerCase()}`;
  const left = options.filter(({ value }) => !taken.includes(value));
  const typed = (name: string): void => {
    setTyping(false);
    onType(name);
  };
  if (typing) return <Adder label={label} onAdd={typed} />;
  return (
    <Picker
      className="picker"
      label={label}
      prompt="Add…"
      options={[...left, { value: undefined, label: 'Something else…' }]}
      onPick={(id) => (id === undefined ? setTyping(true) : onPick(id))}
    />
  );
}

interface PickedWordsProps {
  field: FormField & { kind: 'words' };
  words: string[];
  onChange(words: string[] | undefined): void;
}

export function PickedWords({ field, words, onChange }: PickedWordsProps): ReactElement {
  const { label, options = [], open } = field;
  const set = (next: string[]): void => onChange(next.length ? next : undefined);
  const add = (word: string): void => set([...new Set([...words, word])]);
  if (!open) return <Chips many label={label} options={options} chosen={words} onChange={set} />;
  return (
    <ListField field={field}>
      <div className="row">
        {words.map((word) => (
          <RemoveButton key={word} label={labelIn(options, word)} onRemove={() => set(toggled(words, word))} />
        ))}
        <PickOrType field={field} options={options} taken={words} onPick={add} onType={add} />
      </div>
    </ListField>
  );
}

interface PickedCountsProps {
  field: FormField & { kind: 'counts' };
  counts: Fields;
  onChange(counts: Fields | undefined): void;
}

export function PickedCounts({ field, counts, onChange }: PickedCountsProps): ReactElement {
  const { suggestions = [] } = field;
  // A box that is emptied on the way to another number stays where it is.
  const [boxes, setBoxes] = useState<string[]>([]);
  const ids = [...new Set([...boxes, ...Object.keys(counts).filter((id) => counts[id] !== undefined)])];

  function set(id: string, count: number | undefined, kept = ids): void {
    const next = Object.entries({ ...counts, [id]: count }).filter(([, one]) => one !== undefined);
    setBoxes(kept);
    onChange(next.length ? Object.fromEntries(next) : undefined);
  }

  const add = (id: string): void => set(id, Number(lookup(counts, id) ?? 1));
  return (
    <ListField field={field}>
      <div className="row">
        {ids.map((id) => (
          <span key={id} className="picked-count">
            <CountBox
              label={labelIn(suggestions, id)}
              value={lookup(counts, id)}
              onChange={(count) => set(id, count)}
            />
            <IconButton
              icon={X}
              label={`Remove ${labelIn(suggestions, id)}`}
              onClick={() => set(id, undefined, toggled(ids, id))}
            />
          </span>
        ))}
        <PickOrType field={field} options={suggestions} taken={ids} onPick={add} onType={(name) => add(slugOf(name))} />
      </div>
    </ListField>
  );
}
