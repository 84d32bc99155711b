import { lazy, type ReactElement } from 'react';
import { hasMap, presentIn } from '../characters/cast.ts';
import { CharacterCard } from '../characters/character-card.tsx';
import { TurnOrder } from '../characters/turn-order.tsx';
import { useTable } from '../connection/use-table.ts';
import { CombatControls, GmTools } from '../gm/gm-tools.tsx';
import { MissionPanel } from '../missions/mission-panel.tsx';
import { ObjectList } from '../objects/object-list.tsx';
import { Presence } from '../seats/presence.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { useScreen } from './screen.ts';

const SceneList = lazy(async () => ({ default: (await import('../scenes/scene-list.tsx')).SceneList }));

export function SidePanel(): ReactElement {
  const { view, gm } = useTable();
  const { scene, showScene } = useScreen();
  const mapped = hasMap(view, scene);
  const fighting = new Set(view.order.map(({ id }) => id));
  // With no map, the roster in the middle already shows them.
  const bystanders = mapped ? presentIn(view, scene).filter((id) => !fighting.has(id)) : [];
  return (
    <aside className="side-panel" aria-label="Turn order and tools">
      {(view.combat || gm) && (
        <section>
          <h2 className="eyebrow">{view.combat ? 'Turn order' : 'Combat'}</h2>
          {gm && <CombatControls />}
          {view.combat && <TurnOrder />}
        </section>
      )}
      {bystanders.length > 0 && (
        <section>
          <h2 className="eyebrow">{view.combat ? 'Not in the fight' : 'In the scene'}</h2>
          <ul className="character-list bystanders">
            {bystanders.map((id) => (
              <CharacterCard key={id} id={id} />
            ))}
          </ul>
        </section>
      )}
      <MissionPanel />
      {gm && <GmTools />}
      {gm && (
        <section>
          <h2 className="eyebrow">Scenes</h2>
          <Boundary>
            <SceneList shown={scene} onShow={showScene} />
          </Boundary>
        </section>
      )}
      {mapped && <ObjectList />}
      <Presence />
    </aside>
  );
}
