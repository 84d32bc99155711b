import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Cell } from '../../board/index.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ParsedInput, readNumber } from '../ui/inputs/parsed-input.tsx';
import { numbered } from '../ui/numbered.ts';

interface PatrolFieldProps {
  stops: readonly Cell[];
  /** Where a first stop goes. */
  at?: Cell;
  /** No stops give undefined. */
  onChange(stops: readonly Cell[] | undefined): void;
}

export function PatrolField({ stops, at = [0, 0], onChange }: PatrolFieldProps): ReactElement {
  const change = (changed: readonly Cell[]): void => onChange(changed.length ? changed : undefined);
  const coordinate = (stop: Cell, index: number, axis: 0 | 1): ReactElement => (
    <ParsedInput
      type="number"
      min={0}
      aria-label={`Stop ${index + 1}, ${axis ? 'row' : 'column'}`}
      value={stop[axis]}
      parse={(text) => readNumber(text) ?? 0}
      onChange={(value) => change(stops.with(index, axis ? [stop[0], value] : [value, stop[1]]))}
    />
  );
  return (
    <fieldset className="list-field patrol-field">
      <legend className="field-label">Patrol</legend>
      <p className="soft">The stops of a round, walked in a loop. It is quicker to draw: tap the guard on the map.</p>
      {numbered(stops).map(([index, stop]) => (
        <div key={index} className="row">
          <b>{index + 1}</b> column {coordinate(stop, index, 0)} row {coordinate(stop, index, 1)}
          <IconButton icon={X} label={`Remove stop ${index + 1}`} onClick={() => change(stops.toSpliced(index, 1))} />
        </div>
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => change([...stops, stops.at(-1) ?? at])}>
          Add a stop
        </Button>
        {stops.length > 0 && <Button onClick={() => change([])}>Clear patrol</Button>}
      </div>
    </fieldset>
  );
}
