import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Offer } from '../../engine/ruleset/description.ts';
import { OfferOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { OfferIcon } from './offer-icon.tsx';
import { withoutRule } from './reason.ts';

interface OfferButtonProps {
  offer: Offer;
  shortcut?: string;
  /** Why it is blocked has been said above. */
  explained?: boolean;
}

/** A blocked offer says why, and can still be tapped: to walk into reach, or for the GM to overrule. */
export function OfferButton({ offer, shortcut, explained }: OfferButtonProps): ReactElement {
  const { begin } = useScreen();
  const { label, blocked } = offer;
  const hint = blocked && !explained ? withoutRule(blocked) : offer.hint;
  return (
    <button
      type="button"
      className={blocked ? 'offer blocked' : 'offer'}
      data-says-why={blocked && !explained ? true : undefined}
      data-story={!blocked && (offer.verb === 'deed' || offer.verb === 'talk')}
      title={blocked?.message}
      aria-keyshortcuts={shortcut}
      onClick={() => begin(offer)}
    >
      {blocked && !offer.entryIcon ? <Ban /> : <OfferIcon offer={offer} />}
      <span>
        <b>{label}</b> {hint && <small>{hint}</small>}
        {!blocked && offer.inputs.length === 0 && <OfferOdds command={offer.command} />}
      </span>
    </button>
  );
}
