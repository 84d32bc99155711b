import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Carried } from './carried.tsx';
import { Loot } from './loot.tsx';
import { Stash } from './stash.tsx';

/** What the selected character carries, and what is within their reach. */
export default function BelongingsDialog({ onClose }: TableDialogProps): ReactElement {
  const { view } = useTable();
  const { selected = '', panel } = useScreen();
  const atHand = (kind: 'pile' | 'body'): string[] => [...new Set(panel?.offers.flatMap(({ on }) => on?.[kind] ?? []))];
  return (
    <Dialog title="Belongings" onClose={onClose}>
      <section className="stack">
        <h3 className="eyebrow">{view.characters[selected]?.name} carries</h3>
        {panel && <Carried panel={panel} />}
      </section>
      {atHand('pile').map((pile) => (
        <section key={pile} className="stack">
          <h3 className="eyebrow">On the ground</h3>
          <Loot pile={pile} />
        </section>
      ))}
      {atHand('body').map((body) => (
        <section key={body} className="stack">
          <h3 className="eyebrow">{view.characters[body]?.name}, fallen</h3>
          <Loot body={body} />
        </section>
      ))}
      {view.stashes[view.characters[selected]?.side ?? ''] && <Stash />}
    </Dialog>
  );
}
