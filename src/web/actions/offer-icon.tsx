import type { ReactElement } from 'react';
import type { Offer } from '../../engine/ruleset/description.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { ICONS } from './icons.ts';

export function OfferIcon({ offer: { icon, entryIcon } }: { offer: Offer }): ReactElement {
  const Icon = ICONS[icon];
  return entryIcon ? <EntryIcon icon={entryIcon} /> : <Icon />;
}
