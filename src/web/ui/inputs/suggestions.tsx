import type { ComponentProps, ReactElement } from 'react';
import type { Suggestion } from '../../../text/typed/meaning.ts';
import { keepInView } from '../keep-in-view.ts';
import { Sentence } from '../sentence.tsx';
import './suggestions.css';

interface SuggestionsProps<Option> {
  id: string;
  options: readonly Option[];
  active: number;
  numbered?: boolean;
  onChoose(option: Option): void;
}

/** What makes an input the combobox of the list `id`. */
export function comboboxOf({
  id,
  options,
  active,
}: Omit<SuggestionsProps<unknown>, 'onChoose'>): ComponentProps<'input'> {
  return {
    role: 'combobox',
    autoComplete: 'off',
    'aria-autocomplete': 'list',
    'aria-expanded': options.length > 0,
    'aria-controls': id,
    'aria-activedescendant': options[active] ? `${id}-${active}` : undefined,
  };
}

/** A combobox's list. The focus stays in its input, and so does a phone's keyboard. */
export function Suggestions<Option extends Suggestion>({
  id,
  options,
  active,
  numbered,
  onChoose,
}: SuggestionsProps<Option>): ReactElement {
  return (
    <div id={id} role="listbox" aria-label="Suggestions" className="suggestions" hidden={options.length === 0}>
      {options.map((option, index) => (
        <button
          key={option.text + option.label + option.hint}
          ref={index === active ? keepInView : undefined}
          id={`${id}-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(option)}
        >
          <span>
            {numbered && `${index + 1}. `}
            <bdi>{option.label}</bdi>
          </span>
          <small className="soft">
            <Sentence text={option.hint} />
          </small>
        </button>
      ))}
    </div>
  );
}
