import type { ReactElement } from 'react';
import { ItemList } from './item-list.tsx';
import { StatGroup } from './stat-group.tsx';
import type { Sheet } from './use-sheet.ts';
import './sheet.css';

/** The numbers that matter most, then what the character fights with and carries, beside the rest of the numbers. */
export function SheetBody({ sheet: { panel, items, stats } }: { sheet: Sheet }): ReactElement {
  const [first, ...rest] = stats;
  return (
    <>
      {first && <StatGroup leading {...first} offers={panel.offers} />}
      <div className="sheet-columns">
        <div>
          {items.map((group) => (
            <ItemList key={group.title} {...group} panel={panel} />
          ))}
        </div>
        <div>
          {rest.map((group) => (
            <StatGroup key={group.title} {...group} offers={panel.offers} />
          ))}
        </div>
      </div>
    </>
  );
}
