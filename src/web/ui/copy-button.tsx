import { Check, Copy } from 'lucide-react';
import { type ReactElement, type RefObject, useState } from 'react';
import { Button } from './button.tsx';

interface CopyButtonProps {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** What the field holds. */
  text: string;
}

/** Copies by selecting the field, since the clipboard API is missing over plain HTTP. */
export function CopyButton({ field, text }: CopyButtonProps): ReactElement {
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    field.current?.select();
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <Button look="primary" icon={copied === text ? Check : Copy} onClick={copy}>
      {copied === text ? 'Copied' : 'Copy'}
    </Button>
  );
}
