import type { ReactElement } from 'react';
import type { FormField } from '../../engine/ruleset/description.ts';
import { toggled } from '../ui/toggled.ts';
import { Adder } from './adder.tsx';
import { ListField } from './list-field.tsx';
import { RemoveButton } from './remove-button.tsx';

interface WordsFieldProps {
  field: FormField & { kind: 'words' };
  words: string[];
  onChange(words: string[]): void;
}

export function WordsField({ field, words, onChange }: WordsFieldProps): ReactElement {
  return (
    <ListField field={field}>
      <div className="row">
        {words.map((word) => (
          <RemoveButton key={word} label={word} onRemove={() => onChange(toggled(words, word))} />
        ))}
        <Adder
          label={`Add to ${field.label.toLowerCase()}`}
          suggestions={field.suggestions?.filter((word) => !words.includes(word))}
          onAdd={(word) => onChange([...new Set([...words, word])])}
        />
      </div>
    </ListField>
  );
}
