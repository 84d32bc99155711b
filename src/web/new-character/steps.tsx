import type { ReactElement } from 'react';
import { faceFor } from '../../engine/base/face-roles.ts';
import { hpField } from '../characters/identity-fields.ts';
import { useShelf } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { FormFields } from '../forms/form-fields.tsx';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { crestOf, kitOf, levelField } from './card-facts.ts';
import { OptionCards } from './option-cards.tsx';
import { sealColour } from './paint-card.ts';
import type { NewSheet } from './use-new-sheet.ts';

export function VillageStep({ choices, choose }: NewSheet): ReactElement {
  const villages = useShelf('villages');
  const options = villages.map(({ name, fields }) => ({
    value: name,
    label: name,
    about: `${fields.description ?? ''}`,
    picture: (
      <span className="seal" style={{ background: sealColour(fields.colour) }}>
        <EntryIcon icon={crestOf(name, fields)} />
      </span>
    ),
  }));
  return (
    <>
      {options.length > 0 && (
        <OptionCards
          label="Where are you from?"
          options={options}
          chosen={choices.village}
          onChange={(village) => choose({ village })}
        />
      )}
      <TextField
        label="Village"
        help="Pick one, name your own, or leave it empty."
        maxLength={80}
        value={choices.village}
        onChange={(village) => choose({ village })}
      />
    </>
  );
}

export function WayStep({ ways, way, sheet, choose, adjust }: NewSheet): ReactElement {
  const { ruleset } = useTable();
  const level = levelField(ruleset);
  const options = ways.map(({ id, name, fields }) => ({
    value: id,
    label: `${fields.way ?? `Like ${name}`}`,
    about: kitOf(ruleset, fields)
      .flatMap(({ names }) => names)
      .slice(0, 5)
      .join(', '),
    picture: <FacePicture face={faceFor(name, fields.face as string | undefined)} />,
  }));
  const scratch = { value: '', label: 'From scratch', about: 'Empty hands and plain numbers, to fill in yourself.' };
  return (
    <>
      <OptionCards
        label="How do you fight?"
        options={[...options, scratch]}
        chosen={way?.id ?? ''}
        onChange={(way) => choose({ way })}
      />
      <FormFields fields={[...(level ? [level] : []), hpField(ruleset)]} value={sheet} onChange={adjust} />
    </>
  );
}
