import type { ReactElement } from 'react';
import type { EntrySort } from '../../engine/base/icon-for.ts';
import type { IconName } from '../../engine/base/icons.ts';
import type { RulesetDescription } from '../../engine/ruleset/description.ts';
import { ICON_SIZE, useOutlines } from './outlines.ts';
import './icons.css';

/** In the colour of the text, and as large as `--icon-size`. It is decoration: its name must stand beside it. */
export function EntryIcon({ icon }: { icon: IconName }): ReactElement {
  return (
    <svg className="entry-icon" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} data-icon={icon} aria-hidden="true">
      <path d={useOutlines()[icon]} />
    </svg>
  );
}

/** What `iconFor` should take a category's entries for. */
export function sortOf({ carried }: RulesetDescription, category: string | undefined): EntrySort {
  if (category === 'weapons') return 'weapon';
  if (category === 'conditions' || category === undefined) return 'condition';
  return carried.categories.includes(category) ? 'item' : 'technique';
}
