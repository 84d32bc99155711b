import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Offer } from '../../engine/description.ts';
import { OfferOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { ICONS } from './icons.ts';

/** A blocked offer can still be tapped: the composer says why not. */
export function OfferButton({ offer, shortcut }: { offer: Offer; shortcut?: string }): ReactElement {
  const { begin } = useScreen();
  const { label, hint, blocked } = offer;
  const Icon = blocked ? Ban : ICONS[offer.icon];
  return (
    <button
      type="button"
      className={blocked ? 'offer blocked' : 'offer'}
      title={blocked?.message}
      aria-keyshortcuts={shortcut}
      // The second click of a double one would spend the action twice.
      onClick={({ detail }) => detail < 2 && begin(offer)}
    >
      <Icon />
      <span>
        <b>{label}</b> {hint && <small>{hint}</small>}
        {!blocked && offer.inputs.length === 0 && <OfferOdds command={offer.command} />}
      </span>
    </button>
  );
}
