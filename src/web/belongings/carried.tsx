import type { ReactElement } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import type { Offer, Panel } from '../../engine/ruleset/description.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { ThingRow } from './thing-row.tsx';

/** Of several ways to throw one thing, the first stands for all. */
export function oneOfEachVerb(offers: Offer[]): Offer[] {
  return offers.filter(({ verb }, index) => offers.findIndex((other) => other.verb === verb) === index);
}

/** What a character carries, each thing with all that can be done with it. */
export function Carried({ panel: { belongings = [], offers } }: { panel: Panel }): ReactElement {
  const { begin } = useScreen();
  if (belongings.length === 0) return <p className="soft">Nothing.</p>;
  return (
    <ul className="things" aria-label="Carried">
      {belongings.map(({ item, name, icon, count, detail, offers: ids }) => {
        const own = oneOfEachVerb(offers.filter(({ id }) => ids.includes(id)));
        return (
          <ThingRow key={item} icon={icon} name={name} count={count} detail={detail ?? own.find(({ on }) => !on)?.hint}>
            {own.map((offer) => (
              <Button
                key={offer.id}
                look={offer.on ? 'quiet' : 'plain'}
                aria-label={`${titleOf(offer.verb)} ${name}`}
                title={offer.blocked?.message ?? offer.hint}
                onClick={() => begin(offer)}
              >
                {titleOf(offer.verb)}
              </Button>
            ))}
          </ThingRow>
        );
      })}
    </ul>
  );
}
