import { type ReactElement, useState } from 'react';
import type { PageView } from '../../engine/view/journal.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import { TextArea, TextField, Toggle } from '../ui/inputs/field.tsx';
import { PageText } from './page-text.tsx';

const LONGEST = 10_000;

interface Writing {
  title: string;
  text: string;
  revealed: boolean;
  /** The edition that the writing began from. It is part of the draft, so that an old draft overwrites nothing. */
  edition?: string;
}

interface PageEditorProps {
  /** Absent for a new page. */
  id?: string;
  /** As it now stands. Absent if it has gone meanwhile. */
  page?: PageView;
  /** With the page's id, if it was saved. */
  onClose(saved?: string): void;
}

export function PageEditor({ id, page, onClose }: PageEditorProps): ReactElement {
  const { ruleset, gm, view, send } = useTable();
  const [opened] = useState(page);
  const start: Writing = { title: opened?.title ?? '', text: opened?.text ?? '', revealed: opened?.revealed ?? false };
  const [writing, setWriting, draft] = useDraft(`journal.${id ?? ''}`, start);
  const { edition = opened?.edition } = writing;
  const change = (fields: Partial<Writing>): void => setWriting((old) => ({ ...old, edition, ...fields }));
  const [isSaving, setSaving] = useState(false);
  const rival = !isSaving && page?.edition !== edition ? page : undefined;

  async function save(note: string | undefined, over = edition): Promise<void> {
    const fields = { ...writing, kind: 'journal', edition: over };
    setSaving(true);
    const reply = await draft.sending(() => send({ type: 'put-note', note, fields }));
    setSaving(false);
    if (reply) onClose(reply.made);
  }

  const keptFrom =
    gm || view.solo ? 'Only you can read it.' : `Only you can read it: not even the ${ruleset.terms.gm}.`;
  return (
    <EditorDialog
      title={id === undefined ? 'New page' : 'Edit the page'}
      wide
      draft={draft}
      onSave={() => save(page?.id)}
      onClose={() => onClose()}
    >
      {rival && (
        <section className="card stack page-rival" role="alert">
          <b>This page was changed while you were writing. It now reads:</b>
          <PageText text={rival.text ?? ''} />
          <div className="row">
            <Button onClick={() => save(undefined)}>Save mine as a new page</Button>
            <Button look="danger" onClick={() => save(rival.id, rival.edition)}>
              Replace it with mine
            </Button>
          </div>
        </section>
      )}
      <TextField
        label="Title"
        required
        maxLength={80}
        dir="auto"
        data-autofocus
        value={writing.title}
        onChange={(title) => change({ title })}
      />
      <TextArea
        label="Text"
        help={
          writing.text.length > LONGEST
            ? 'A page holds 10,000 characters. Move some of this to another.'
            : 'Markdown works: **bold**, *italic*, # a heading, - a list.'
        }
        rows={10}
        dir="auto"
        value={writing.text}
        onChange={(text) => change({ text })}
      />
      <Toggle
        label="Share with the table"
        help={writing.revealed ? 'Everybody can read and change it.' : keptFrom}
        checked={writing.revealed}
        disabled={page !== undefined && !page.mine && !gm}
        onChange={(revealed) => change({ revealed })}
      />
    </EditorDialog>
  );
}
