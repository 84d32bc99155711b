import { Undo2 } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { PileList } from '../belongings/pile-list.tsx';
import { hasMap } from '../characters/cast.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { MissionPanel } from '../missions/mission-panel.tsx';
import { ObjectList, trapOf } from '../objects/object-list.tsx';
import { Presence } from '../seats/presence.tsx';
import { CastLists } from '../table/cast-lists.tsx';
import { useScreen } from '../table/screen.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { useUntil } from '../ui/state/use-until.ts';
import { Tabs } from '../ui/tabs.tsx';
import { CombatControls, GmTools } from './gm-tools.tsx';
import { PlayControls } from './play-controls.tsx';
import './gm.css';

const SceneList = lazy(async () => ({ default: (await import('../scenes/scene-list.tsx')).SceneList }));

const [CAST, SCENES, MISSION] = ['Cast', 'Scenes', 'Mission'];

/** Only the middle scrolls, so the turn and the tools are in reach however large the fight. */
export function GmPanel(): ReactElement {
  const { view } = useTable();
  const { scene, showScene } = useScreen();
  const { offers = [], notes = [] } = useQuery('table-panel', {}) ?? {};
  const fighting = view.combat !== undefined;
  const [chosen, setTab] = useUntil<string>(`${view.me.scene} ${fighting}`);
  // The GM is looking at a scene that the players cannot see.
  const away = scene !== view.me.scene;
  const mapped = hasMap(view, scene);
  // With no map, the cast is in the middle of the screen.
  const tabs = mapped || fighting ? [CAST, SCENES, MISSION] : [SCENES, MISSION];
  const usual = fighting || (mapped && !away) ? CAST : SCENES;
  const tab = chosen !== undefined && tabs.includes(chosen) ? chosen : usual;
  return (
    <aside className="side-panel gm-panel" aria-label="Turn order and tools">
      {away && (
        <div className="panel-head row">
          <Button className="grow" icon={Undo2} onClick={() => showScene(undefined)}>
            Back to the party
          </Button>
        </div>
      )}
      {(fighting || !away) && <CombatControls />}
      <PlayControls />
      <Tabs label="Lists" names={tabs} current={tab} onChange={setTab} />
      <div key={tab} className="gm-lists">
        {tab === CAST && <CastLists />}
        {tab === CAST && mapped && <ObjectList />}
        {tab === CAST && mapped && <PileList />}
        {tab === SCENES && (
          <Boundary>
            <SceneList />
          </Boundary>
        )}
        {tab === MISSION && <MissionPanel />}
        {notes
          .filter(({ lines }) => lines.length > 0)
          .map(({ title, lines }) => (
            <section key={title}>
              <h2 className="eyebrow">{title}</h2>
              <p className="soft prose">{lines.join('\n')}</p>
            </section>
          ))}
        <Presence />
      </div>
      <GmTools offers={offers.filter((offer) => trapOf(offer) === undefined)} />
    </aside>
  );
}
