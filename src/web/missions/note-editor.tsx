import { type ReactElement, useState } from 'react';
import { makePatch } from '../../engine/base/json.ts';
import type { Note } from '../../engine/state/kinds.ts';
import { PICTURE_TYPES, uploadPicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import { Select, TextArea, TextField } from '../ui/inputs/field.tsx';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { optionsByName } from '../ui/inputs/options.ts';
import { notify } from '../ui/state/notice.ts';
import { CounterFields } from './counter-fields.tsx';
import { PrizeFields } from './prize.tsx';

export interface NoteEditing {
  kind: Note['kind'];
  /** Absent for a new note. */
  id?: string;
}

export function NoteEditor({ kind, id, onClose }: NoteEditing & { onClose(): void }): ReactElement {
  const table = useTable();
  const { view, ruleset, send } = table;
  const [original] = useState<Partial<Note>>(id === undefined ? {} : (view.notes[id] ?? {}));
  const [note, setNote, draft] = useDraft<Partial<Note>>(`${kind}.${id ?? ''}`, { ...original, kind });
  const change = (fields: Partial<Note>): void => setNote((old) => ({ ...old, ...fields }));
  const scenes = optionsByName(view.scenes);

  async function save(): Promise<void> {
    if (id !== undefined && !view.notes[id]) return notify(`${original.title} has been removed meanwhile.`);
    const fields = makePatch(original, note);
    if (fields === undefined || (await draft.sending(() => send({ type: 'put-note', note: id, fields })))) onClose();
  }

  async function remove(): Promise<void> {
    if (await draft.sending(() => send({ type: 'remove-note', note: id }))) onClose();
  }

  return (
    <EditorDialog
      title={`${id === undefined ? 'New' : 'Edit the'} ${kind}`}
      onClose={onClose}
      draft={draft}
      onSave={save}
      onRemove={id === undefined ? undefined : remove}
    >
      <TextField
        label="Title"
        required
        maxLength={80}
        data-autofocus
        value={note.title ?? ''}
        onChange={(title) => change({ title })}
      />
      {kind === 'counter' && <CounterFields note={note} onChange={change} />}
      <TextArea
        label="What the players read"
        rows={kind === 'counter' ? 2 : 6}
        value={note.text ?? ''}
        onChange={(text) => change({ text })}
      />
      <TextArea
        label={`For the ${ruleset.terms.gm} alone`}
        value={note.notes ?? ''}
        onChange={(notes) => change({ notes })}
      />
      {(kind === 'handout' || kind === 'counter') && scenes.length > 0 && (
        <Select<string | undefined>
          label="Scene"
          help={
            kind === 'counter'
              ? 'It counts only the rounds fought there, and while secret is at hand only there.'
              : 'It is at hand while the party is there.'
          }
          options={[{ value: undefined, label: 'Any' }, ...scenes]}
          value={note.scene}
          onChange={(scene) => change({ scene })}
        />
      )}
      {kind === 'reward' && <PrizeFields prize={note.prize ?? {}} onChange={(prize) => change({ prize })} />}
      {(kind === 'handout' || kind === 'briefing') && (
        <div className="row">
          <FileButton
            label={note.picture ? 'Change the picture' : 'Add a picture'}
            accept={PICTURE_TYPES}
            onFile={async (file) => change({ picture: (await uploadPicture(table, file)).id })}
          />
          {note.picture && <Button onClick={() => change({ picture: undefined })}>Remove the picture</Button>}
        </div>
      )}
    </EditorDialog>
  );
}
