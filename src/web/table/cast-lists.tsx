import type { ReactElement } from 'react';
import { hasMap, presentIn } from '../characters/cast.ts';
import { CharacterCard } from '../characters/character-card.tsx';
import { TurnOrder } from '../characters/turn-order.tsx';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from './screen.ts';

/** The turn order, and whoever else is on the map. */
export function CastLists(): ReactElement {
  const { view } = useTable();
  const { scene } = useScreen();
  const fighting = new Set(view.order.map(({ id }) => id));
  // With no map, the roster in the middle already shows them.
  const bystanders = hasMap(view, scene) ? presentIn(view, scene).filter((id) => !fighting.has(id)) : [];
  return (
    <>
      {view.combat && (
        <section>
          <h2 className="eyebrow">Turn order</h2>
          <TurnOrder />
        </section>
      )}
      {bystanders.length > 0 && (
        <section>
          <h2 className="eyebrow">{view.combat ? 'Not in the fight' : 'In the scene'}</h2>
          <ul className="character-list">
            {bystanders.map((id) => (
              <CharacterCard key={id} id={id} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
