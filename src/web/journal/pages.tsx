import { ArrowLeft, Lock, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PageView } from '../../engine/view/journal.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { dateAndTime } from '../ui/date-and-time.ts';
import { PageText } from './page-text.tsx';

function Byline({ page: { by, at, revealed } }: { page: PageView }): ReactElement {
  return (
    <span className="soft byline">
      {revealed ? <bdi>{by}</bdi> : <Lock />} {!revealed && 'Private'} · {dateAndTime.format(at)}
    </span>
  );
}

export function PageList({ pages, onOpen }: { pages: PageView[]; onOpen(id: string): void }): ReactElement {
  return (
    <ul className="journal-list" aria-label="Pages">
      {pages.map((page) => (
        <li key={page.id}>
          <button type="button" className="card" onClick={() => onOpen(page.id)}>
            <b dir="auto">{page.title}</b> <Byline page={page} />
          </button>
        </li>
      ))}
    </ul>
  );
}

interface PagesProps {
  pages: PageView[];
  opened: PageView | undefined;
  onOpen(id: string | undefined): void;
  /** The page that is open, or else a new one. */
  onWrite(): void;
}

export function Pages({ pages, opened, onOpen, onWrite }: PagesProps): ReactElement {
  const { gm, send } = useTable();
  if (!opened) {
    return (
      <>
        <div className="row">
          <p className="soft grow">Clues, plans and debts. A page is yours alone until you share it.</p>
          <Button look="primary" icon={Plus} onClick={onWrite}>
            New page
          </Button>
        </div>
        <PageList pages={pages} onOpen={onOpen} />
      </>
    );
  }
  return (
    <article className="stack">
      <div className="row">
        <Button look="quiet" icon={ArrowLeft} onClick={() => onOpen(undefined)}>
          All pages
        </Button>
        <span className="grow" />
        {(opened.mine || gm) && (
          <ConfirmButton
            icon={Trash2}
            label="Remove"
            question="For good?"
            onConfirm={() => send({ type: 'remove-note', note: opened.id })}
          />
        )}
        <Button icon={Pencil} disabled={opened.text === undefined} onClick={onWrite}>
          Edit
        </Button>
      </div>
      <header>
        <h3 dir="auto">{opened.title}</h3>
        <Byline page={opened} />
      </header>
      <PageText text={opened.text ?? ''} />
    </article>
  );
}
