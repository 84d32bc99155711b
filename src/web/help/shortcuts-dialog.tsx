import type { ReactElement } from 'react';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/inputs/field.tsx';
import { useStore } from '../ui/state/store.ts';
import { keysOf, SHORTCUTS, singleKeys } from './shortcuts.ts';

const ON_THE_MAP = [
  ['Arrows', 'Move the cursor; with Shift, five cells'],
  ['Enter', 'Tap what is under the cursor'],
  ['M', "Open a token's menu"],
  ['P', 'Ping'],
  ['+ − 0', 'Zoom in, zoom out, fit'],
];

function Keys({ rows }: { rows: string[][] }): ReactElement {
  return (
    <dl className="keys">
      {rows.map(([keys, label]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  );
}

export default function ShortcutsDialog({ onClose }: TableDialogProps): ReactElement {
  const rows = Object.values(SHORTCUTS).map((shortcut) => [keysOf(shortcut), shortcut.label]);
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <Keys
        rows={[
          ...rows,
          ['Enter', 'Do the action; with Shift, the GM also ends the turn'],
          ['Esc', 'Cancel an action, or close a dialog'],
        ]}
      />
      <h3>On the map</h3>
      <Keys rows={ON_THE_MAP} />
      <Toggle
        label="Use single-key shortcuts"
        help="Turn them off if they get in the way of a screen reader or speech input."
        checked={useStore(singleKeys)}
        onChange={(on) => singleKeys.set(on)}
      />
    </Dialog>
  );
}
