import { ScanEye } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { whereIn } from '../../engine/view/where.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { playersOf } from '../seats/players.ts';
import { IconButton } from '../ui/button.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { BoardCanvas } from './paint/board-canvas.ts';
import type { BoardProps } from './props.ts';
import { Surface } from './surface.tsx';
import './board.css';

function SceneBoard(props: BoardProps): ReactElement {
  const table = useTable();
  const [mounted, setMounted] = useState<{ host: HTMLElement; boardCanvas: BoardCanvas }>();
  /** Whose eyes the GM looks through; with no seat, the party's. */
  const [eyes, setEyes] = useState<{ seat?: string }>();
  const canBorrow = table.gm && !props.picking && table.view.me.scene === props.scene;
  const borrowed = useQuery('view-as', canBorrow ? eyes : undefined);
  const view = borrowed?.scenes[props.scene] ? borrowed : table.view;
  const scene = view.scenes[props.scene];
  const mount = useCallback((host: HTMLDivElement) => {
    const boardCanvas = new BoardCanvas(host);
    setMounted({ host, boardCanvas });
    return () => boardCanvas.destroy();
  }, []);
  useShortcut('map', () => mounted?.host.focus());
  const isElsewhere = (seat: string): boolean => {
    const own = Object.values(table.view.characters).filter(({ player }) => player === seat);
    return own.length > 0 && own.every((one) => whereIn(table.view, one) !== props.scene);
  };
  const viewers = [
    { value: {}, label: 'The party' },
    ...playersOf(table.view)
      .filter(({ seat }) => !isElsewhere(seat))
      .map(({ seat, name }) => ({ value: { seat }, label: name })),
  ];
  return (
    <div className={view.fog ? 'board fogged' : 'board'} data-light={scene?.light ?? 'day'}>
      <div
        ref={mount}
        className="board-canvas"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over the map
        tabIndex={0}
        aria-label={`Map of ${scene?.name}. Arrow keys move the cursor, Enter taps, and M opens a token's menu.`}
      />
      {mounted && scene?.map && (
        <Surface
          table={{ ...table, view }}
          props={props}
          map={scene.map}
          watching={view.me.role === 'display' || view !== table.view || props.picking !== undefined}
          {...mounted}
        >
          {canBorrow && eyes && <Select label="Seen by" options={viewers} value={eyes} onChange={setEyes} />}
          {canBorrow && (
            <IconButton
              icon={ScanEye}
              label="Look through a player's eyes"
              aria-pressed={eyes !== undefined}
              onClick={() => setEyes(eyes ? undefined : {})}
            />
          )}
        </Surface>
      )}
    </div>
  );
}

/** A scene's map. It fills its parent, and starts afresh with each scene. */
export function Board(props: BoardProps): ReactElement {
  return <SceneBoard key={props.scene} {...props} />;
}
