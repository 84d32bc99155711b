import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { ThingRow } from './thing-row.tsx';

/** The stash of the selected character's side. `withCarried` lists what they could put in it too. */
export function Stash({ withCarried }: { withCarried?: boolean }): ReactElement {
  const { view, send } = useTable();
  const { selected = '', panel, begin } = useScreen();
  const [busy, run] = useBusy();
  const { name: who, side = view.me.sides[0] ?? 'party' } = view.characters[selected] ?? {};
  const things = view.stashes[side]?.things ?? [];

  function row({ item, name, count }: (typeof things)[number], verb: 'stash' | 'unstash'): ReactElement {
    const offer = panel?.offers.find(({ id }) => id === `${verb}:${item}`);
    const label = verb === 'stash' ? 'Stash' : 'Take';
    return (
      <ThingRow key={item} name={name} count={count}>
        {offer && count > 1 && (
          <Button look="quiet" aria-label={`${label} some ${name}`} onClick={() => begin(offer)}>
            Some…
          </Button>
        )}
        {offer && (
          <Button aria-label={offer.label} disabled={busy} onClick={() => run(() => send({ ...offer.command, count }))}>
            {label}
          </Button>
        )}
      </ThingRow>
    );
  }

  return (
    <>
      <section className="stack">
        <h3 className="eyebrow">In the stash</h3>
        {things.length === 0 && <p className="soft">Nothing. What is put here stays from mission to mission.</p>}
        {view.combat && <p className="soft">It is out of reach in a fight.</p>}
        <ul className="things" aria-label="In the stash">
          {things.map((thing) => row(thing, 'unstash'))}
        </ul>
      </section>
      {withCarried && who && (
        <section className="stack">
          <h3 className="eyebrow">{who} carries</h3>
          <ul className="things" aria-label="Carried">
            {panel?.belongings?.map((thing) => row(thing, 'stash'))}
          </ul>
        </section>
      )}
    </>
  );
}
