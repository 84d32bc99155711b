import type { ReactElement } from 'react';
import { Toggle } from '../ui/inputs/field.tsx';
import { chosenMap, type Imported } from './map-file.ts';

interface ImportedSummaryProps {
  imported: Imported;
  onChange(imported: Imported): void;
}

/** What was read from a Universal VTT file and what was not, and the one thing that such a file leaves unsaid. */
export function ImportedSummary({ imported, onChange }: ImportedSummaryProps): ReactElement {
  const { map, warnings, openDoors } = imported;
  const { width, height, walls, doors, windows = [], lights } = chosenMap(imported);
  return (
    <>
      <div role="status">
        <p>
          {width} × {height} cells. Walls: {walls.length}. Doors: {doors.length}. Windows: {windows.length}.
          {lights && ` Lights: ${lights.length}.`}
        </p>
        {warnings.map((warning) => (
          <p key={warning} className="problem">
            {warning}
          </p>
        ))}
      </div>
      {map.windows && (
        <Toggle
          label="Its windows are open doors"
          help="Tick this for a map from Arkenforge, which saves an open door as others save a window."
          checked={openDoors}
          onChange={(ticked) => onChange({ ...imported, openDoors: ticked })}
        />
      )}
    </>
  );
}
