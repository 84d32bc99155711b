import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/button.tsx';

/** An item of a list, which a tap takes out of it. */
export function RemoveButton({ label, onRemove }: { label: string; onRemove(): void }): ReactElement {
  return (
    <Button aria-label={`Remove ${label}`} onClick={onRemove}>
      {label} <X />
    </Button>
  );
}
