import type { ReactElement, ReactNode } from 'react';
import { iconFor } from '../../engine/base/icon-for.ts';
import type { IconName } from '../../engine/base/icons.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import './belongings.css';

interface ThingRowProps {
  name: string;
  /** By default, what its name suggests. */
  icon?: IconName;
  count: number;
  detail?: string;
  /** Its buttons. */
  children?: ReactNode;
}

export function ThingRow({ name, icon = iconFor('item', name), count, detail, children }: ThingRowProps): ReactElement {
  return (
    <li className="thing">
      <EntryIcon icon={icon} />
      <p>
        <b>{name}</b> {count > 1 && <span className="soft">× {count}</span>} {detail && <small>{detail}</small>}
      </p>
      <div className="thing-buttons">{children}</div>
    </li>
  );
}
