import { type ReactElement, useState } from 'react';
import { type Fields, makePatch } from '../../engine/base/json.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { PICTURE_TYPES, uploadPicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { TabbedSections } from '../forms/tabbed-sections.tsx';
import { useCheckedForm } from '../forms/use-checked-form.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { Avatar } from './avatar.tsx';
import { FACING, gmFields, hpField, LIGHT, maxHpField, NAME, NOTES } from './identity-fields.ts';
import { PatrolField } from './patrol-field.tsx';

interface SheetEditorProps {
  id: string;
  character: CharacterView;
  onClose(): void;
}

export function SheetEditor({ id, character, onClose }: SheetEditorProps): ReactElement {
  const table = useTable();
  const { view, ruleset, gm, send } = table;
  // Only what is edited is sent, so a wound taken meanwhile is not written over.
  const [original] = useState(character);
  const [sheet, setSheet, draft] = useDraft<Fields>(`sheet.${id}`, character);
  const { close } = useScreen();
  const [step, setStep] = useState(0);
  const who = {
    title: 'Who',
    fields: [NAME, hpField(ruleset), maxHpField(ruleset), ...(gm ? gmFields(view) : [LIGHT]), NOTES],
  };
  const watch = { title: 'Watch', fields: [FACING, LIGHT] };
  const sections = [who, ...ruleset.form, ...(gm ? [watch] : [])];
  const { faults, submit } = useCheckedForm(
    sections.flatMap(({ fields }) => fields),
    sheet,
  );
  const edit = (patch: unknown): Promise<unknown> => send({ type: 'edit-sheet', actor: id, sheet: patch });

  async function save(): Promise<void> {
    const patch = makePatch(original, sheet);
    if (patch === undefined || (await draft.sending(() => submit({ type: 'edit-sheet', actor: id, sheet: patch }))))
      onClose();
  }

  async function remove(): Promise<void> {
    if (await draft.sending(() => send({ type: 'remove-character', target: id }))) close();
  }

  return (
    <EditorDialog
      title={`Edit ${character.name}`}
      wide
      draft={draft}
      onSave={save}
      onRemove={gm ? remove : undefined}
      onClose={onClose}
    >
      <TabbedSections
        sections={sections}
        step={step}
        onStep={setStep}
        value={sheet}
        faults={faults}
        onChange={setSheet}
      >
        {step === 0 && (
          <div className="sheet-top row">
            <Avatar character={character} />
            <FileButton
              label={character.portrait ? 'Change the portrait' : 'Add a portrait'}
              accept={PICTURE_TYPES}
              onFile={async (file) => edit({ portrait: (await uploadPicture(table, file)).id })}
            />
            {character.portrait && <Button onClick={() => edit({ portrait: null })}>Remove portrait</Button>}
          </div>
        )}
        {sections[step] === watch && (
          <PatrolField
            stops={(sheet as CharacterView).patrol ?? []}
            at={character.at}
            onChange={(patrol) => setSheet({ ...sheet, patrol })}
          />
        )}
      </TabbedSections>
    </EditorDialog>
  );
}
