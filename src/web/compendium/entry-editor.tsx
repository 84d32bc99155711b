import { type ReactElement, useState } from 'react';
import { applyPatch, type Fields, makePatch } from '../../engine/base/json.ts';
import { Builder } from '../builder/builder.tsx';
import { summonedFields } from '../builder/fields.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { changedFields } from '../forms/changed-fields.ts';
import { FormFields } from '../forms/form-fields.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { TabbedSections } from '../forms/tabbed-sections.tsx';
import { useCheckedForm } from '../forms/use-checked-form.ts';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import type { Shelf } from './shelves.ts';

export interface Editing {
  shelf: Shelf;
  /** Absent for a new entry. */
  id?: string;
  fields: Fields;
}

interface EntryEditorProps extends Editing {
  onSaved(name: string): void;
  onClose(): void;
}

/** Whatever pack an entry came from, a change goes into the homebrew pack, which the rules read first. */
export function EntryEditor({ shelf, id, fields, onSaved, onClose }: EntryEditorProps): ReactElement {
  const { ruleset } = useTable();
  const { category, noun, sections, holdsSheets } = shelf;
  const blank = holdsSheets ? ruleset.blankSheet : {};
  const [opened] = useState(() => applyPatch(blank, category === 'enemies' ? { side: 'foes', ...fields } : fields));
  const [entry, setEntry, draft] = useDraft(`entry.${category}.${id ?? `copy.${fields.name ?? ''}`}`, opened);
  const [step, setStep] = useState(0);
  const all = sheetFields(sections);
  const { faults, submit } = useCheckedForm([...all, ...summonedFields(ruleset, all)], entry, blank);
  const form = { value: entry, faults, onChange: setEntry };
  const told = entry.gmOnly ? 'The players will not be told.' : 'The table will be told.';

  async function save(): Promise<void> {
    // An entry that exists is sent only its changes, so that those made meanwhile on another device survive.
    const merge = id !== undefined;
    const written = merge ? (makePatch(opened, entry) as Fields | undefined) : changedFields(blank, entry);
    if (!written) return onClose();
    // The maximum is not on this form, so it follows the hit points.
    if (holdsSheets && entry.hp !== opened.hp) written.maxHp = merge ? null : undefined;
    if (await draft.sending(() => submit({ type: 'put-entry', category, entry: id, merge, fields: written })))
      onSaved(`${entry.name}`);
  }

  return (
    <EditorDialog
      title={id === undefined ? `New ${noun}` : `Change ${fields.name}`}
      wide
      onClose={onClose}
      remark={category === 'enemies' ? 'Enemies are your secret.' : told}
      draft={draft}
      onSave={save}
    >
      {holdsSheets ? (
        <TabbedSections sections={sections} step={step} onStep={setStep} {...form} />
      ) : (
        <Builder Form={FormFields} category={category} fields={all} {...form} />
      )}
    </EditorDialog>
  );
}
