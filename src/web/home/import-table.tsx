import type { ReactElement } from 'react';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { useHostKey } from './host-key.tsx';
import { openCreated } from './open-created.ts';

export function ImportTable(): ReactElement {
  const [hostKeyField, post] = useHostKey();

  async function bringIn(file: File): Promise<void> {
    openCreated(await post('tables/import', file), file.name);
  }

  return (
    <section className="stack">
      <h2>Carry on a saved table</h2>
      <p className="soft">
        A table saved as a file, from this server or another, comes back with its log and pictures. Its players ask for
        their seats with the new invitation.
      </p>
      <div className="row field-and-button">
        {hostKeyField}
        <FileButton label="Open a table file" onFile={bringIn} />
      </div>
    </section>
  );
}
