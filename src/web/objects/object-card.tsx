import { Lock, LockOpen, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { OfferButton } from '../actions/offer-button.tsx';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';

/** An object, with what the selected character can do to it. A `brief` one leaves that out when it is nothing. */
export function ObjectCard({ id, brief }: { id: string; brief?: boolean }): ReactElement | undefined {
  const { view, gm } = useTable();
  const { panel, open } = useScreen();
  const object = view.objects[id];
  if (!object) return undefined;
  const offers = panel?.offers.filter((offer) => offer.object === id) ?? [];
  const shown = brief && offers.every(({ blocked }) => blocked) ? [] : offers;
  return (
    <article className="card object-card">
      <div className="row">
        {object.open ? <LockOpen /> : <Lock />}
        <b className="grow">{object.name}</b>
        {object.gmOnly && <span className="tag">hidden</span>}
        <span className="tag">{object.open ? 'open' : 'shut'}</span>
        {gm && <IconButton icon={Pencil} label={`Edit ${object.name}`} onClick={() => open('editObject', id)} />}
      </div>
      {shown.map((offer) => (
        <OfferButton key={offer.id} offer={offer} />
      ))}
    </article>
  );
}
