import { Plus } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { Button } from '../ui/button.tsx';

interface AdderProps {
  /** Such as "New weapon". */
  label: string;
  suggestions?: readonly string[];
  onAdd(name: string): void;
}

/** A line for naming one more item of a list. Leaving it adds the item too, so that a typed name is not lost. */
export function Adder({ label, suggestions = [], onAdd }: AdderProps): ReactElement {
  const [name, setName] = useState('');
  const list = useId();
  const add = (): void => {
    if (name.trim()) onAdd(name.trim());
    setName('');
  };
  return (
    <div className="adder">
      <input
        aria-label={label}
        placeholder={`${label}…`}
        list={list}
        value={name}
        onChange={({ target }) => setName(target.value)}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          add();
        }}
      />
      <datalist id={list}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      <Button icon={Plus} onClick={add}>
        Add
      </Button>
    </div>
  );
}
