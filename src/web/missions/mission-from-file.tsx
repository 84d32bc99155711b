import { type ReactElement, useState } from 'react';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { View } from '../../engine/view/types.ts';
import type { MissionBegun } from '../../server/base/protocol.ts';
import { upload } from '../connection/files.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { useFileTaker } from '../ui/inputs/file-faults.tsx';
import { keepInView } from '../ui/keep-in-view.ts';

/** What going on would clear away, in words. Empty if there is nothing. */
function atStake({ scenes, notes, characters, objects, traps }: View): string {
  const some = (all: object, noun: string): string[] => {
    const { length } = Object.keys(all);
    return length ? [counted(length, noun)] : [];
  };
  const hasCast = Object.values(characters).some(({ side, player }) => side !== 'party' && player === undefined);
  return new Intl.ListFormat('en-GB').format([
    ...some(scenes, 'scene'),
    ...some(notes, 'note'),
    ...some(objects, 'object'),
    ...some(traps, 'trap'),
    ...(hasCast ? ['the cast'] : []),
  ]);
}

/** Choosing a file clears nothing until the GM has said so. */
export function MissionFromFile({ onBegun }: { onBegun(begun: MissionBegun): void }): ReactElement {
  const table = useTable();
  const [chosen, setChosen] = useState<File>();
  const { busy, take, faults } = useFileTaker((file, answers) =>
    upload<MissionBegun>(table, 'mission', file, answers).then(onBegun),
  );
  const lost = atStake(table.view);

  function begin(file: File): void {
    setChosen(undefined);
    take(file);
  }

  return (
    <>
      <FileButton label="Begin a mission from a file" onFile={async (file) => (lost ? setChosen(file) : begin(file))} />
      {chosen && (
        <div className="file-faults card stack" role="alert" ref={keepInView}>
          <p>
            Begin <bdi>“{chosen.name}”</bdi>? That clears away {lost || 'nothing'} here.
          </p>
          <div className="row">
            <Button look="primary" disabled={busy} onClick={() => begin(chosen)}>
              Clear and begin
            </Button>
            <Button onClick={() => setChosen(undefined)}>Keep this mission</Button>
          </div>
        </div>
      )}
      {busy && <p role="status">Setting the table…</p>}
      {!chosen && faults}
    </>
  );
}
