import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { isFriend } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PaperSheet } from './paper-sheet.tsx';

/** One character's sheet, or the whole party's, a page each. */
export default function PrintDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { view } = useTable();
  const sheets = Object.entries(view.characters)
    .filter(
      ([id, { hp, side, gmOnly }]) => hp !== undefined && (subject ? id === subject : isFriend(view, side) && !gmOnly),
    )
    .map(([id, character]) => <PaperSheet key={id} id={id} character={character} />);
  return (
    <Dialog
      title="Print"
      wide
      onClose={onClose}
      footer={
        <Button look="primary" icon={Printer} disabled={sheets.length === 0} onClick={() => print()}>
          Print
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes focus */}
      <section className="stack" aria-label="Sheets" tabIndex={0}>
        {sheets.length ? sheets : <p className="soft">There is nobody in the party yet.</p>}
      </section>
      {/* A dialog does not break across pages, so the printer is given a copy outside it. */}
      {createPortal(<div className="for-paper">{sheets}</div>, document.body)}
    </Dialog>
  );
}
