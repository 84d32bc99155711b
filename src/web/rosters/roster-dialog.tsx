import { Download, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RosterPreview as Preview } from '../../server/base/protocol.ts';
import { download, type FileAnswers, upload } from '../connection/files.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { sheetFields } from '../forms/sheet-fields.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/inputs/field.tsx';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { useFileTaker } from '../ui/inputs/file-faults.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { PastedCells } from './pasted-cells.tsx';
import { RosterPreview } from './roster-preview.tsx';
import './rosters.css';

const FORMATS = ['csv', 'tsv', 'json', 'yaml'];

export default function RosterDialog({ onClose }: TableDialogProps): ReactElement {
  const table = useTable();
  const { view, ruleset, gm } = table;
  const { open } = useScreen();
  const [preview, setPreview] = useState<Preview>();
  const [everyone, setEveryone] = useState(false);
  const [, run] = useBusy();
  const [cells, setCells, draft] = useDraft('roster', '');
  const read = (file: File, answers: FileAnswers): Promise<void> =>
    upload<Preview>(table, 'roster', file, { ...answers, whole: 'true' }).then(setPreview);
  const pasted = useFileTaker(read);
  const example = sheetFields(ruleset.form).filter(({ quick }) => quick);
  const save = (format: string): Promise<void> =>
    download(table, `roster?format=${format}${gm && !everyone ? '&side=party' : ''}`, `${view.table.name} roster`);
  const done = (): void => {
    draft.discard();
    onClose();
  };
  if (preview) return <RosterPreview {...preview} onDone={done} onClose={() => setPreview(undefined)} />;
  return (
    <Dialog title="Characters in and out" onClose={onClose}>
      <h3>Bring in</h3>
      <p className="soft">
        From Excel, CSV, TSV, JSON or YAML. A row or a column for each character is enough, under headings such as{' '}
        <b>{['Name', 'HP', ...example.slice(0, 2).map(({ label }) => label)].join(', ')}</b>. You see them before they
        are added.
      </p>
      <div className="row">
        <FileButton label="Choose a roster" onFile={read} />
      </div>
      <PastedCells text={cells} busy={pasted.busy} onChange={setCells} onRead={pasted.take} />
      {pasted.faults && <div className="row">{pasted.faults}</div>}
      <h3>Take out</h3>
      {gm && <Toggle label="Other sides too, not only the party" checked={everyone} onChange={setEveryone} />}
      <div className="row">
        {FORMATS.map((format) => (
          <Button key={format} icon={Download} onClick={() => run(() => save(format))}>
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      <div className="row">
        <Button icon={Printer} onClick={() => open('print')}>
          Print the party's sheets
        </Button>
      </div>
    </Dialog>
  );
}
