import { Shield } from 'lucide-react';
import type { ReactElement } from 'react';
import { Toggle } from '../../ui/inputs/field.tsx';

/** What the shading on the map means, and a way to do without it. */
export function Legend({ shaded, onChange }: { shaded: boolean; onChange(shaded: boolean): void }): ReactElement {
  return (
    <div className="board-legend">
      <Toggle label="Show what guards see" checked={shaded} onChange={onChange} />
      <ul aria-label="Key to the map">
        <li>
          <i className="watched" /> Watched
        </li>
        <li>
          <i className="flank" /> Flank
        </li>
        <li>
          <Shield aria-hidden /> Cover
        </li>
      </ul>
    </div>
  );
}
