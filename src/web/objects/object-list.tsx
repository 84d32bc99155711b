import { Trash2, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasMap } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { ObjectCard } from './object-card.tsx';

/** The scene's objects, and the traps that this seat knows of. */
export function ObjectList(): ReactElement | undefined {
  const { view, gm, send } = useTable();
  const { scene } = useScreen();
  const here = ([, thing]: [string, { scene?: string }]): boolean => (thing.scene ?? view.table.scene) === scene;
  const objects = Object.entries(view.objects).filter(here);
  const traps = Object.entries(view.traps).filter(here);
  if (objects.length + traps.length === 0) return undefined;
  return (
    <section>
      <h2 className="eyebrow">Objects</h2>
      <div className={hasMap(view, scene) ? 'stack' : 'roster-grid'}>
        {objects.map(([id]) => (
          <ObjectCard key={id} id={id} brief={hasMap(view, scene)} />
        ))}
        {traps.map(([trap, { name, owner }]) => (
          <article key={trap} className="card row">
            <TriangleAlert />
            <p className="grow">
              <b>{name}</b> <span className="soft">set by {view.characters[owner]?.name ?? 'someone'}</span>
            </p>
            {gm && (
              <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => send({ type: 'remove-trap', trap })} />
            )}
          </article>
        ))}
      </div>
    </section>
  );
}
