import { Footprints, Gauge, MapIcon, Pencil, Plus, ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { castOf, isFight } from '../simulator/cast.ts';
import { SceneDifficulty } from '../simulator/difficulty.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { SceneDialog } from './scene-dialog.tsx';
import './scenes.css';

interface SceneListProps {
  /** The scene on the GM's screen. */
  shown?: string;
  /** Undefined goes back to the party's. */
  onShow(scene: string | undefined): void;
}

/** The GM's scenes. The one on screen is unfolded. */
export function SceneList({ shown, onShow }: SceneListProps): ReactElement {
  const { view, send } = useTable();
  const { open } = useScreen();
  const [editing, setEditing] = useState<{ scene?: string }>();
  const scenes = Object.entries(view.scenes).sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0));
  const current = view.table.scene;
  const show = (scene: string): void => onShow(scene === current ? undefined : scene);
  const enter = async (scene: string): Promise<void> => {
    if (await send({ type: 'enter-scene', scene })) onShow(undefined);
  };
  return (
    <div className="stack">
      {scenes.length === 0 && (
        <p className="soft">Prepare a scene unseen, with or without a map, then bring the party in.</p>
      )}
      <ul className="scene-list" aria-label="Scenes">
        {scenes.map(([id, { name, map, description, notes }]) => (
          <li key={id}>
            <button
              type="button"
              className="scene-name"
              aria-current={id === (shown ?? current)}
              onClick={() => show(id)}
            >
              {map ? <MapIcon /> : <ScrollText />}
              <strong className="grow">{name}</strong>
              <SceneDifficulty scene={id} />
              {id === current && <span className="tag accent">Party</span>}
            </button>
            {id === (shown ?? current) && (
              <div className="scene-detail stack">
                <div className="row">
                  {id !== current && (
                    <Button look="primary" icon={Footprints} onClick={() => enter(id)}>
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
                {description && <p className="prose scene-told">{description}</p>}
                {notes && <p className="prose soft">{notes}</p>}
              </div>
            )}
          </li>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setEditing({})}>
        New scene
      </Button>
      {editing && <SceneDialog {...editing} onSaved={show} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
