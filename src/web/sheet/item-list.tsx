import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import type { Offer, Panel } from '../../engine/ruleset/description.ts';
import { oneOfEachVerb } from '../belongings/carried.tsx';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { ItemName, ItemText } from './item-text.tsx';
import { sumOf } from './stat-group.tsx';
import type { Item } from './use-sheet.ts';

function UseButton({ item, offer }: { item: Item; offer: Offer }): ReactElement {
  const { begin } = useScreen();
  const verb = offer.technique !== undefined && !item.carried ? 'Use' : titleOf(offer.verb);
  return (
    <Button aria-label={`${verb} ${item.name}`} title={offer.blocked?.message} onClick={() => begin(offer)}>
      {verb}
    </Button>
  );
}

/** One tap on its name says all about it, and one on its button uses it. */
function ItemRow({ item, panel }: { item: Item; panel: Panel }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const parting = panel.belongings?.find((one) => one.item === item.carried?.item)?.offers ?? [];
  const offers = oneOfEachVerb(panel.offers.filter(({ id }) => item.offers.includes(id) || parting.includes(id)));
  const use = offers.find(({ on }) => !on);
  const others = offers.filter((offer) => offer !== use);
  const sum = item.stat && sumOf(item.stat);
  return (
    <li className="item">
      <button type="button" className="item-head" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <EntryIcon icon={item.icon} />
        <ItemName item={item} />
        <ChevronDown aria-hidden />
      </button>
      {use && <UseButton item={item} offer={use} />}
      {isOpen && (
        <div className="item-more">
          <ItemText item={item} />
          {sum && <p className="soft">{sum}</p>}
          {!item.category && !item.carried && <p className="soft">It needs no weapon.</p>}
          {others.length > 0 && (
            <div className="row">
              {others.map((offer) => (
                <UseButton key={offer.id} item={item} offer={offer} />
              ))}
            </div>
          )}
        </div>
      )}
    </li>
  );
}

export function ItemList({ title, items, panel }: { title: string; items: Item[]; panel: Panel }): ReactElement {
  return (
    <section className="sheet-part">
      <h3>{title}</h3>
      <ul>
        {items.map((item) => (
          <ItemRow key={item.key} item={item} panel={panel} />
        ))}
      </ul>
    </section>
  );
}
