import { type ReactElement, type ReactNode, useState } from 'react';
import { type Fields, isEqual } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { notify } from '../ui/state/notice.ts';
import { FaultsContext } from './faults.tsx';

export interface StoryEditing {
  kind: 'trigger' | 'talk';
  /** Absent for a new one. */
  id?: string;
}

interface StoryEditorProps<Written> extends StoryEditing {
  /** The stored one, or a blank. */
  initial: Written;
  onClose(): void;
  children(value: Written, change: (fields: Partial<Written>) => void): ReactNode;
}

/** What the forms of a trigger and a talk share: a name, a draft, and saving only the fields that were changed. */
export function StoryEditor<Written extends { name?: string }>(props: StoryEditorProps<Written>): ReactElement {
  const { kind, id, initial, onClose, children } = props;
  const { view, send } = useTable();
  const [original] = useState(initial);
  const [value, setValue, draft] = useDraft(`${kind}.${id ?? ''}`, original);
  const [found, setFound] = useState<{ faults: FieldFault[]; sent: Fields }>();
  const change = (fields: Partial<Written>): void => setValue((old) => ({ ...old, ...fields }));

  async function save(): Promise<void> {
    if (id !== undefined && !view[`${kind}s`][id]) return notify(`This ${kind} has been removed meanwhile.`);
    const [before, sent]: [Fields, Fields] = [id === undefined ? {} : original, value];
    const changed = Object.keys({ ...before, ...sent }).filter((key) => !isEqual(before[key], sent[key]));
    const fields = Object.fromEntries(changed.map((key) => [key, sent[key] ?? null]));
    const show = (faults: FieldFault[]): boolean => {
      setFound({ faults, sent });
      return true;
    };
    if (changed.length === 0 || (await draft.sending(() => send({ type: `put-${kind}`, [kind]: id, fields }, show))))
      onClose();
  }

  async function remove(): Promise<void> {
    if (await draft.sending(() => send({ type: `remove-${kind}`, [kind]: id }))) onClose();
  }

  const current = found?.sent === value ? found : undefined;
  return (
    <EditorDialog
      title={`${id === undefined ? 'New' : 'Edit the'} ${kind}`}
      wide
      remark={current && 'Not saved: something needs mending.'}
      draft={draft}
      onSave={save}
      onRemove={id === undefined ? undefined : remove}
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        maxLength={80}
        data-autofocus
        value={value.name ?? (id === undefined ? '' : nameOf(id))}
        onChange={(name) => change({ name } as Partial<Written>)}
      />
      <FaultsContext value={current}>{children(value, change)}</FaultsContext>
    </EditorDialog>
  );
}
