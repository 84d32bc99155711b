import { Dices } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Place, PlaceKind } from '../../generate/places/place.ts';
import { usePalette } from '../board/layers/use-scenery.ts';
import { useShelf } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { optionsFrom } from '../ui/inputs/options.ts';
import { guardsAndExitsOf, paintPlace } from './paint-place.ts';

export interface PlaceChoice {
  kind: PlaceKind;
  seed: number;
  /** An enemy of the compendium. */
  guard?: string;
}

const KINDS: Record<PlaceKind, string> = {
  compound: 'Walled compound',
  village: 'Village street',
  shrine: 'Forest shrine',
  harbour: 'Harbour',
  pass: 'Mountain pass',
  tower: 'Tower with floors',
};

export const anySeed = (): number => Math.floor(Math.random() * 1e6);

function Floor({ place, id, guarded }: { place: Place; id: string; guarded: boolean }): ReactElement {
  const { view, ruleset } = useTable();
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, { perCell }, lanternRadius] = [place.scenes[id], ruleset.unit, Number(view.houseRules.lanternRadius)];
  useEffect(() => {
    if (canvas.current && scene)
      paintPlace(canvas.current, palette, { scene, perCell, lanternRadius, ...guardsAndExitsOf(place, id, guarded) });
  }, [palette, place, id, scene, guarded, perCell, lanternRadius]);
  return <canvas ref={canvas} role="img" aria-label={`A map of ${scene?.name}`} />;
}

interface PlacePickerProps {
  choice: PlaceChoice;
  /** What the server made of the choice, or of the one before. */
  place: Place | undefined;
  onChange(choice: PlaceChoice): void;
}

export function PlacePicker({ choice, place, onChange }: PlacePickerProps): ReactElement {
  const enemies = useShelf('enemies').map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <div className="place-choices">
        <Select
          label="Kind of place"
          options={optionsFrom(KINDS)}
          value={choice.kind}
          onChange={(kind) => onChange({ ...choice, kind })}
        />
        <Select
          label="Guards"
          options={[{ value: '', label: 'None' }, ...enemies]}
          value={choice.guard ?? ''}
          onChange={(guard) => onChange({ ...choice, guard: guard || undefined })}
        />
        <Button icon={Dices} onClick={() => onChange({ ...choice, seed: anySeed() })}>
          Another
        </Button>
      </div>
      <div className="place-preview">
        {place &&
          Object.keys(place.scenes).map((id) => (
            <Floor key={id} place={place} id={id} guarded={choice.guard !== undefined} />
          ))}
      </div>
      <ul className="place-ways" aria-label="Ways in">
        {place?.ways.map(({ words }) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
      {place && (
        <p className="soft">It has {place.posts.length + place.patrols.length} posts and patrols for guards.</p>
      )}
    </>
  );
}
