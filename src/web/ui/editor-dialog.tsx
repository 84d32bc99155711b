import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { useBusy } from './use-busy.ts';

interface EditorDialogProps {
  title: string;
  wide?: boolean;
  /** Goes beside the buttons. */
  remark?: string;
  /** Something that it needs is still empty. */
  unfinished?: boolean;
  onSave(): Promise<unknown>;
  /** Absent for something new, or that this seat may not remove. */
  onRemove?(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A dialog that edits one thing, with Remove, Cancel and Save. */
export function EditorDialog({ remark, unfinished, onSave, onRemove, ...dialog }: EditorDialogProps): ReactElement {
  const [busy, run] = useBusy();
  const footer = (
    <>
      {onRemove && (
        <Button look="danger" icon={Trash2} disabled={busy} onClick={() => run(onRemove)}>
          Remove
        </Button>
      )}
      <p className="soft grow">{remark}</p>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" look="primary" disabled={busy || unfinished}>
        Save
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} onSubmit={() => run(onSave)} />;
}
