import { Eye, Footprints, Hand, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Offer } from '../../engine/ruleset/description.ts';
import { withoutRule } from '../actions/reason.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { ThingRow } from './thing-row.tsx';

/** What lies in a `pile`, or has been found on a `body`, with what the selected character can do about it. */
export function Loot({ pile, body }: { pile?: string; body?: string }): ReactElement {
  const { view, gm, send } = useTable();
  const { selected, panel, begin } = useScreen();
  const [busy, run] = useBusy();
  const things = (pile === undefined ? view.searched[body ?? ''] : view.piles[pile])?.things;
  const offers = panel?.offers.filter(({ on }) => on && on.pile === pile && on.body === body) ?? [];
  const search = offers.find(({ verb }) => verb === 'search');
  const taking = (item?: string): Offer | undefined =>
    offers.find(({ verb, on }) => verb === 'take' && on?.item === item);
  const all = taking();
  const drag = offers.find(({ verb }) => verb === 'drag');
  const next = things ? all : search;
  // The list stays open, since more usually follows. The composer explains a refusal.
  const perform = (offer: Offer) => (): void => (offer.blocked ? begin(offer) : run(() => send(offer.command)));
  const who = view.characters[selected ?? '']?.name;
  const isFar = who && panel && offers.length === 0 && selected !== body;
  return (
    <div className="loot">
      {things && (
        <ul className="things" aria-label={pile === undefined ? 'Found' : 'On the ground'}>
          {things.map(({ item, name, count }) => {
            const take = taking(item);
            return (
              <ThingRow key={item} name={name} count={count}>
                {take && count > 1 && (
                  <Button look="quiet" aria-label={`Take some ${name}`} onClick={() => begin(take)}>
                    Some…
                  </Button>
                )}
                {take && (
                  <Button aria-label={take.label} disabled={busy} onClick={perform(take)}>
                    Take
                  </Button>
                )}
              </ThingRow>
            );
          })}
        </ul>
      )}
      {things?.length === 0 && <p className="soft">Nothing is left to take.</p>}
      {isFar && (
        <p className="soft">
          {who} must be next to {pile === undefined ? 'them to search or take anything' : 'it to take anything'}.
        </p>
      )}
      {next?.blocked && <p className="soft">{withoutRule(next.blocked)}</p>}
      <div className="row">
        {all && things && things.length > 1 && (
          <Button look="primary" icon={Hand} disabled={busy} onClick={perform(all)}>
            Take all
          </Button>
        )}
        {search && (
          <Button look={things ? 'quiet' : 'primary'} icon={Eye} disabled={busy} onClick={perform(search)}>
            {things ? 'Search again' : 'Search'}
          </Button>
        )}
        {drag && (
          <Button icon={Footprints} onClick={() => begin(drag)}>
            Drag
          </Button>
        )}
        {view.combat && next && <small className="soft">{next.hint}</small>}
        {gm && pile !== undefined && (
          <IconButton icon={Trash2} label="Clear away" onClick={() => send({ type: 'remove-pile', pile })} />
        )}
      </div>
    </div>
  );
}
