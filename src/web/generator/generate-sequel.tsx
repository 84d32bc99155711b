import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import type { MissionOrder } from '../../generate/missions/order.ts';
import type { MissionBegun } from '../../server/base/protocol.ts';
import { api } from '../connection/api.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { GeneratorDialog } from './generator-dialog.tsx';

/** A button that makes a mission for this table's party, and goes on to it. */
export function GenerateSequel({
  label,
  onBegun,
}: {
  label: string;
  onBegun?(begun: MissionBegun): void;
}): ReactElement {
  const { id, token, view } = useTable();
  const [isOpen, setOpen] = useState(false);
  const [busy, run] = useBusy();
  const path = `tables/${id}/generated-mission`;

  async function begin(order: MissionOrder): Promise<void> {
    const begun = await api<MissionBegun>(path, { token, body: { ...order, begin: true } });
    setOpen(false);
    onBegun?.(begun);
  }

  return (
    <>
      <Button icon={Dices} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {/* Outside the card that holds the button, whose styles it would take. */}
      {isOpen &&
        createPortal(
          <GeneratorDialog
            title="A new mission"
            ask={(order) => api(path, { token, body: order })}
            details={() =>
              !view.table.solo && (
                <p className="soft">Beginning clears the scenes, cast and notes here. Undo brings them back.</p>
              )
            }
            begin={(order) => (
              <Button look="primary" disabled={busy} onClick={() => run(() => begin(order))}>
                Begin this mission
              </Button>
            )}
            onClose={() => setOpen(false)}
          />,
          document.body,
        )}
    </>
  );
}
