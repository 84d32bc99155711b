import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Stash } from '../belongings/stash.tsx';
import { useAnswer } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { PageEditor } from './page-editor.tsx';
import { Pages } from './pages.tsx';
import { People } from './people.tsx';
import { Places, Previously } from './story-so-far.tsx';
import { PREVIOUSLY } from './use-previously.ts';
import './journal.css';

const TABS = [PREVIOUSLY, 'Pages', 'People', 'Places', 'Stash'];

/** `subject` is a page's id, or `PREVIOUSLY`. */
export default function JournalDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { open } = useScreen();
  // With no GM, few write pages, and the table's own account is what they come for.
  const usual = useTable().view.solo ? PREVIOUSLY : undefined;
  const [tab, setTab] = useState((subject ?? usual) === PREVIOUSLY ? PREVIOUSLY : 'Pages');
  const [id, setId] = useState(subject === PREVIOUSLY ? undefined : subject);
  const [editing, setEditing] = useState<{ id?: string }>();
  const { result: journal, failure } = useAnswer('journal', { page: id }, 'journal');
  const opened = journal?.pages.find((page) => page.id === id);

  function read(page: string | undefined): void {
    setId(page);
    setTab('Pages');
  }

  if (editing) {
    const done = (saved = id): void => {
      setEditing(undefined);
      setId(saved);
    };
    return <PageEditor id={editing.id} page={editing.id === undefined ? undefined : opened} onClose={done} />;
  }
  const footer = (
    <>
      <Button look="quiet" icon={Search} onClick={() => open('search')}>
        Search
      </Button>
      <span className="grow" />
      <Button onClick={onClose}>Back to the table</Button>
    </>
  );
  return (
    <Dialog title="Journal" wide footer={footer} onClose={onClose}>
      <Tabs label="Journal" names={TABS} current={tab} onChange={setTab} />
      <div className="journal stack" role="tabpanel" aria-label={tab}>
        {failure && <p className="problem">{failure}</p>}
        {journal && tab === PREVIOUSLY && <Previously journal={journal} onOpen={read} />}
        {journal && tab === 'Pages' && (
          <Pages pages={journal.pages} opened={opened} onOpen={read} onWrite={() => setEditing({ id: opened?.id })} />
        )}
        {journal && tab === 'People' && <People journal={journal} />}
        {journal && tab === 'Places' && <Places journal={journal} />}
        {tab === 'Stash' && <Stash withCarried />}
      </div>
    </Dialog>
  );
}
