import { Footprints, Gauge, MapIcon, Pencil, Plus, ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { withLeads } from '../missions/with-leads.tsx';
import { castOf, isFight } from '../simulator/cast.ts';
import { SceneDifficulty } from '../simulator/difficulty.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { scenesOf } from './order.ts';
import { SceneDialog } from './scene-dialog.tsx';
import './scenes.css';

/** The GM's scenes. The one on screen is unfolded. */
export function SceneList(): ReactElement {
  const { view, send } = useTable();
  const { open, scene: shown, showScene } = useScreen();
  const [editing, setEditing] = useState<{ scene?: string }>();
  const scenes = scenesOf(view);
  const current = view.table.scene;
  return (
    <div className="stack">
      {scenes.length === 0 && (
        <p className="soft">Prepare a scene unseen, with or without a map, then bring the party in.</p>
      )}
      <ul className="scene-list" aria-label="Scenes">
        {scenes.map(({ id, name, map, description, notes }) => (
          <li key={id}>
            <button type="button" className="scene-name" aria-current={id === shown} onClick={() => showScene(id)}>
              {map ? <MapIcon /> : <ScrollText />}
              <span className="grow">
                <strong>{name}</strong> <SceneDifficulty scene={id} />{' '}
                {id === current && <span className="tag accent">Party</span>}
              </span>
            </button>
            {id === shown && (
              <div className="scene-detail stack">
                <div className="row">
                  {id !== current && (
                    <Button look="primary" icon={Footprints} onClick={() => send({ type: 'enter-scene', scene: id })}>
                      Bring the party in
                    </Button>
                  )}
                  <Button icon={Pencil} aria-label={`Edit ${name}`} onClick={() => setEditing({ scene: id })}>
                    Edit
                  </Button>
                  {isFight(castOf(view, id)) && (
                    <Button icon={Gauge} onClick={() => open('simulator', id)}>
                      Simulate
                    </Button>
                  )}
                </div>
                {map && description && <p className="prose scene-told">{description}</p>}
                {notes && <p className="prose soft scene-private">{withLeads(notes)}</p>}
              </div>
            )}
          </li>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setEditing({})}>
        New scene
      </Button>
      {editing && <SceneDialog {...editing} onSaved={showScene} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
