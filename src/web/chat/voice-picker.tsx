import type { ReactElement } from 'react';
import { whereIn } from '../../engine/view/where.ts';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';

interface VoicePickerProps {
  voice: string | undefined;
  onChange(character: string | undefined): void;
}

/** Whom the GM speaks as. */
export function VoicePicker({ voice, onChange }: VoicePickerProps): ReactElement {
  const { view, ruleset } = useTable();
  const speaker = view.characters[voice ?? ''];
  const all = Object.entries(view.characters);
  const here = all.filter(([, one]) => whereIn(view, one) === view.me.scene && !one.gmOnly);
  const groups = { Here: here, 'Elsewhere or secret': all.filter((one) => !here.includes(one)) };
  return (
    <div className="voice">
      {speaker && <Avatar character={speaker} />}
      <select
        aria-label="Speak as"
        value={speaker ? voice : ''}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        <option value="">Speak as the {ruleset.terms.gm}</option>
        {Object.entries(groups).map(
          ([label, characters]) =>
            characters.length > 0 && (
              <optgroup key={label} label={label}>
                {characters.map(([id, { name, disguisedAs }]) => (
                  <option key={id} value={id}>
                    {disguisedAs ? `${name}, as ${disguisedAs}` : name}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
      {speaker && (
        <small className="soft">Players get the name and face of {speaker.disguisedAs ?? speaker.name}.</small>
      )}
    </div>
  );
}
