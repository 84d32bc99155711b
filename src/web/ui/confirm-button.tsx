import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from './button.tsx';

interface ConfirmButtonProps {
  icon?: LucideIcon;
  label: string;
  /** What the button says after the first tap. */
  question: string;
  onConfirm(): void;
}

/** Takes two taps, for what no undo brings back. */
export function ConfirmButton({ icon, label, question, onConfirm }: ConfirmButtonProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <Button
      look={asking ? 'primary' : 'danger'}
      icon={icon}
      onBlur={() => setAsking(false)}
      onClick={() => {
        if (asking) onConfirm();
        setAsking(!asking);
      }}
    >
      {asking ? question : label}
    </Button>
  );
}
