import { Download, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../connection/api.ts';
import { download } from '../connection/files.ts';
import { useTable } from '../connection/use-table.ts';
import { forgetTable } from '../home/my-tables.ts';
import { goTo } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/inputs/field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import type { TableDialogProps } from './dialog-types.ts';
import { StorageSection } from './storage.tsx';

export default function SaveOrDeleteDialog({ onClose }: TableDialogProps): ReactElement {
  const table = useTable();
  const { id, token, view } = table;
  const [sure, setSure] = useState(false);
  const [busy, run] = useBusy();

  async function remove(): Promise<void> {
    await api(`tables/${id}`, { token, method: 'DELETE' });
    forgetTable(id);
    goTo('/', { replace: true });
  }

  return (
    <Dialog title="Save or delete the table" onClose={onClose}>
      {view.solo && view.story.ending?.outcome !== 'won' ? (
        <p>
          The server keeps the table as you play. A file holds everything but the seat links. Until the mission is won
          it is sealed, to keep its secrets, so only this server can open it. Open it from the home page.
        </p>
      ) : (
        <p>
          The server keeps the table as you play. A file is for your own safe keeping, or for moving to another server:
          it holds everything, secrets too, but nobody's seat link. Open it from the home page.
        </p>
      )}
      <div className="row">
        <Button
          look="primary"
          icon={Download}
          disabled={busy}
          onClick={() => run(() => download(table, 'export', view.table.name))}
        >
          Save the table as a file
        </Button>
      </div>
      <StorageSection />
      <h3>Delete</h3>
      <Toggle
        label={`Delete ${view.table.name} for everyone, with its log and pictures`}
        help="This cannot be undone."
        checked={sure}
        onChange={setSure}
      />
      <div className="row">
        <Button look="danger" icon={Trash2} disabled={!sure || busy} onClick={() => run(remove)}>
          Delete the table
        </Button>
      </div>
    </Dialog>
  );
}
