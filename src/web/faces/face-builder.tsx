import { Dices } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { FACE_PARTS, type Face, type FacePart, partsOf, readFace, writeFace } from '../../engine/base/face.ts';
import { faceFor } from '../../engine/base/face-roles.ts';
import { titleOf } from '../../engine/base/names.ts';
import { Button } from '../ui/button.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { SWATCHES } from './drawing/colours.ts';
import { FacePicture } from './face-picture.tsx';
import './faces.css';

const GROUPS: Record<string, Partial<Record<FacePart, string>>> = {
  Head: { skin: 'Skin', build: 'Build', age: 'Age', mark: 'Mark' },
  Hair: { hairColour: 'Hair colour', hair: 'Hair', beard: 'Beard' },
  Mood: { eyes: 'Eyes', brows: 'Brows', mouth: 'Mouth' },
  Gear: { band: 'Band', mask: 'Mask', hat: 'Hat' },
  Dress: { colour: 'Colour', trim: 'Trim', clothes: 'Clothes' },
  Kind: { kind: 'Kind' },
};

/** Under its heading, "sharp-eyes" is "Sharp". */
function labelOf(word: string): string {
  return word.startsWith('no-') ? 'None' : titleOf(word.replace(/-(skin|eyes|brows|mouth|hair|trim)$/, ''));
}

interface PartProps {
  face: Face;
  part: FacePart;
  label: string;
  onChange(face: string): void;
}

/** Each choice is shown on the face as it stands. */
function PartPicker({ face, part, label, onChange }: PartProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="face-choices">
      <legend className="field-label">{label}</legend>
      {FACE_PARTS[part].map((word) => {
        const changed = writeFace({ ...face, [part]: word });
        const swatch = SWATCHES[word];
        return (
          <label key={word} className={swatch ? 'face-choice swatch' : 'face-choice'} title={labelOf(word)}>
            <input
              className="covering"
              type="radio"
              name={name}
              aria-label={labelOf(word)}
              checked={face[part] === word}
              onChange={() => onChange(changed)}
            />
            {swatch ? <span className="face" style={{ background: swatch }} /> : <FacePicture face={changed} />}
            {!swatch && labelOf(word)}
          </label>
        );
      })}
    </fieldset>
  );
}

/** `face` is whole, and so is each change. */
export function FaceBuilder({ face: words, onChange }: { face: string; onChange(face: string): void }): ReactElement {
  const face = readFace(words);
  const [chosen, setChosen] = useState('Head');
  const partsIn = (group: string): [FacePart, string][] =>
    (Object.entries(GROUPS[group] ?? {}) as [FacePart, string][]).filter(([part]) => partsOf(face).includes(part));
  const groups = Object.keys(GROUPS).filter((name) => partsIn(name).length > 0);
  const group = groups.includes(chosen) ? chosen : 'Kind';
  return (
    <div className="face-builder">
      <div className="face-preview">
        <FacePicture face={words} />
        <Button
          icon={Dices}
          data-repeats
          onClick={() => onChange(faceFor(`${Math.random()}`, face.kind === 'human' ? 'ninja' : face.kind))}
        >
          Another face
        </Button>
      </div>
      <div className="stack">
        <Tabs label="Parts of the face" names={groups} current={group} onChange={setChosen} />
        {partsIn(group).map(([part, label]) => (
          <PartPicker key={part} face={face} part={part} label={label} onChange={onChange} />
        ))}
      </div>
    </div>
  );
}
