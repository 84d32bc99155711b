import { Upload } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { messageOf } from '../connection/api.ts';
import { Button } from './button.tsx';
import { useBusy } from './use-busy.ts';

interface FileButtonProps {
  label: string;
  accept: string;
  onFile(file: File): Promise<unknown>;
}

/** A file's faults can run to many lines, so they stay below the button rather than pass as a notice. */
export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [faults, setFaults] = useState<string>();
  const [busy, run] = useBusy();
  return (
    <>
      <Button icon={Upload} disabled={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // The same file can then be chosen again, once it is mended.
          target.value = '';
          setFaults(undefined);
          if (file) run(() => onFile(file).catch((error) => setFaults(messageOf(error))));
        }}
      />
      {faults && (
        <div className="file-faults card" role="alert">
          <p className="problem">Nothing was taken from this file.</p>
          <p className="prose">{faults}</p>
        </div>
      )}
    </>
  );
}
