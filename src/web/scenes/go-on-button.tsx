import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { nextScene } from './following.ts';
import './scenes.css';

/** The GM's way to the next scene. It stays out of the notes, which may be missing, folded or scrolled. */
export function GoOnButton(): ReactElement | undefined {
  const { view, gm, send } = useTable();
  const { scene } = useScreen();
  const next = gm && scene === view.me.scene && !view.combat ? nextScene(view) : undefined;
  if (!next) return undefined;
  const enter = (): unknown => send({ type: 'enter-scene', scene: next.id });
  return (
    <Button className="go-on" look="quiet" icon={Footprints} onClick={enter}>
      Go on: {next.name}
    </Button>
  );
}
