import { Check, MapPin, X } from 'lucide-react';
import { lazy, type ReactElement, useState } from 'react';
import type { Rect } from '../../board/index.ts';
import type { Place } from '../../engine/state/schemas/triggers.ts';
import { hasMap } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { placeInWords } from './in-words.ts';

const Board = lazy(async () => ({ default: (await import('../board/board.tsx')).Board }));

const nothing = (): void => undefined;
const IDLE = {
  onSelect: nothing,
  onBegin: nothing,
  onOpenObject: nothing,
  onOpenPile: nothing,
  onAttackBarrier: nothing,
  onOpenVitals: nothing,
  onAimCharacter: nothing,
  onAimCell: nothing,
};

interface PlaceFieldProps {
  label: string;
  scene: string | undefined;
  /** More than one cell will do. */
  area: boolean;
  optional?: boolean;
  value: Place | undefined;
  onChange(place: Place | undefined): void;
}

/** A place, picked on the scene's own map. */
export function PlaceField({ label, scene, area, optional, value, onChange }: PlaceFieldProps): ReactElement {
  const { view } = useTable();
  const [picking, setPicking] = useState(false);
  const isMapped = scene !== undefined && hasMap(view, scene);
  const rect: Rect | undefined = value && [value[0], value[1], value[2] ?? 1, value[3] ?? 1];
  const onPick = (picked: Rect): void => onChange(area ? picked : [picked[0], picked[1]]);
  return (
    <fieldset className="place-field">
      <legend className="field-label">{label}</legend>
      <div className="row">
        <Button icon={picking ? Check : MapPin} disabled={!isMapped} onClick={() => setPicking(!picking)}>
          {picking ? 'Done' : 'Pick on the map'}
        </Button>
        <span role="status" className="soft">
          {value ? `At ${placeInWords(value)}.` : !isMapped && 'This needs a scene with a map.'}
          {picking && (area ? ' Tap a cell, then another to take in all between.' : ' Tap a cell.')}
        </span>
        {value && optional && <IconButton icon={X} label={`Clear: ${label}`} onClick={() => onChange(undefined)} />}
      </div>
      {picking && isMapped && (
        <div className="place-map">
          <Boundary>
            <Board scene={scene} picking={{ rect, area, onPick }} {...IDLE} />
          </Boundary>
        </div>
      )}
    </fieldset>
  );
}
