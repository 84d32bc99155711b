import type { ReactElement } from 'react';
import type { Offer } from '../../engine/ruleset/description.ts';
import { SHORTCUTS, singleKeys, useShortcut } from '../help/shortcuts.ts';
import { useScreen } from '../table/screen.ts';
import { useStore } from '../ui/state/store.ts';
import { Tabs } from '../ui/tabs.tsx';
import { OfferButton } from './offer-button.tsx';
import { sharedReasonOf, withoutRule } from './reason.ts';
import { END_TURN } from './use-end-turn.ts';

const MAIN = 'Main';
/** The engine's group for what is rare or drastic. */
const MORE = 'More';

interface OffersProps {
  offers: Offer[];
  /** The open tab. */
  group?: string;
  onGroup(group: string): void;
}

/** The ordinary turn comes first, and everything else by its group. An object's other offers are on its card. */
export function Offers({ offers, group: chosen = MAIN, onGroup }: OffersProps): ReactElement {
  const own = offers.filter(
    ({ id, object, on, primary }) => id !== END_TURN && !on && (object === undefined || primary),
  );
  const main = own.filter(({ primary }) => primary);
  const groups = [
    ...new Set([...(main.length ? [MAIN] : []), ...own.filter(({ primary }) => !primary).map(({ group }) => group)]),
  ].sort((a, b) => Number(a === MORE) - Number(b === MORE));
  const current = groups.includes(chosen) ? chosen : (groups[0] ?? MAIN);
  const shown = own.filter(({ primary, group }) => group === current || (primary && current === MAIN));
  const reason = sharedReasonOf(shown);
  const { begin } = useScreen();
  const numbered = useStore(singleKeys);
  useShortcut('offer', (index) => shown[index] && begin(shown[index]));
  return (
    <>
      {groups.length > 1 && <Tabs label="Kinds of action" names={groups} current={current} onChange={onGroup} />}
      {reason && <p className="offers-reason soft">{withoutRule(reason)}</p>}
      <div className="offers">
        {shown.map((offer, index) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            explained={offer.blocked?.message === reason?.message}
            shortcut={numbered ? SHORTCUTS.offer.keys[index] : undefined}
          />
        ))}
      </div>
    </>
  );
}
