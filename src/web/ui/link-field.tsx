import { type ReactElement, useRef } from 'react';
import { CopyButton } from './copy-button.tsx';

/** A link to copy. */
export function LinkField({ label, link }: { label: string; link: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="row">
      <input
        ref={input}
        className="grow"
        aria-label={label}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton field={input} text={link} />
    </div>
  );
}
