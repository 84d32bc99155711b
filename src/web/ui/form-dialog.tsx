import type { ReactElement, ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { useBusy } from './state/use-busy.ts';

interface FormDialogProps {
  title: string;
  /** The label of its button. */
  action: string;
  disabled?: boolean;
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A dialog with one button, which waits while its work is done. */
export function FormDialog({ action, disabled, onSubmit, ...dialog }: FormDialogProps): ReactElement {
  const [busy, run] = useBusy();
  const footer = (
    <Button type="submit" look="primary" disabled={busy || disabled}>
      {action}
    </Button>
  );
  return <Dialog {...dialog} footer={footer} onSubmit={() => run(onSubmit)} />;
}
