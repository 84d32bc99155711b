import { Lock, LockOpen, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Offer } from '../../engine/ruleset/description.ts';
import type { ObjectView } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { ICONS } from '../actions/icons.ts';
import { OfferButton } from '../actions/offer-button.tsx';
import { hasMap } from '../characters/cast.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { ObjectState } from './object-state.tsx';
import './objects.css';

/** With what the selected character can do to it. A `brief` one leaves that out when it is nothing. */
function ObjectCard({ id, object, brief }: { id: string; object: ObjectView; brief: boolean }): ReactElement {
  const offers = useScreen().panel?.offers.filter((offer) => offer.object === id) ?? [];
  const shown = brief && offers.every(({ blocked }) => blocked) ? [] : offers;
  return (
    <article className="card object-card">
      <div className="row">
        {object.open ? <LockOpen /> : <Lock />}
        <b>{object.name}</b>
        <ObjectState id={id} object={object} />
      </div>
      {shown.map((offer) => (
        <OfferButton key={offer.id} offer={offer} />
      ))}
    </article>
  );
}

/** The trap that one of the GM's offers is about. It is on that trap's card, and not among the tools. */
export function trapOf({ command }: Offer): unknown {
  return command.trap;
}

/** The scene's objects, and the traps that this seat knows of. */
export function ObjectList(): ReactElement | undefined {
  const { view, gm, send } = useTable();
  const { scene, begin } = useScreen();
  const offers = useQuery('table-panel', gm ? {} : undefined)?.offers ?? [];
  const here = ([, thing]: [string, { scene?: string }]): boolean => whereIn(view, thing) === scene;
  const objects = Object.entries(view.objects).filter(here);
  const traps = Object.entries(view.traps).filter(here);
  if (objects.length + traps.length === 0) return undefined;
  return (
    <section>
      <h2 className="eyebrow">
        {traps.length === 0 ? 'Objects' : objects.length === 0 ? 'Traps' : 'Objects and traps'}
      </h2>
      <div className={hasMap(view, scene) ? 'stack' : 'roster-grid'}>
        {objects.map(([id, object]) => (
          <ObjectCard key={id} id={id} object={object} brief={hasMap(view, scene)} />
        ))}
        {traps.map(([trap, { name, owner, foundBy }]) => (
          <article key={trap} className="card trap-card">
            <p className="grow">
              <b>{name}</b>{' '}
              <span className="soft">
                set by {view.characters[owner ?? '']?.name ?? 'someone'}
                {foundBy && ', found'}
              </span>
            </p>
            {offers
              .filter((offer) => trapOf(offer) === trap)
              .map((offer) => (
                <IconButton key={offer.id} icon={ICONS[offer.icon]} label={offer.label} onClick={() => begin(offer)} />
              ))}
            {gm && (
              <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => send({ type: 'remove-trap', trap })} />
            )}
          </article>
        ))}
      </div>
    </section>
  );
}
