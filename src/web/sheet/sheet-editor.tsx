import { Smile } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Fields, makePatch } from '../../engine/base/json.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { Avatar } from '../characters/avatar.tsx';
import {
  FACING,
  gmFields,
  hpField,
  LIGHT,
  maxHpField,
  NAME,
  NOTES,
  VILLAGE,
  WAY,
} from '../characters/identity-fields.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { FaceDialog } from '../faces/face-dialog.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { TabbedSections } from '../forms/tabbed-sections.tsx';
import { useCheckedForm } from '../forms/use-checked-form.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { EditorDialog } from '../ui/editor-dialog.tsx';
import { PatrolField } from './patrol-field.tsx';
import './sheet-editor.css';

interface SheetEditorProps {
  id: string;
  character: CharacterView;
  onClose(): void;
}

export function SheetEditor({ id, character, onClose }: SheetEditorProps): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  // Only what is edited is sent, so a wound taken meanwhile is not written over.
  const [original] = useState(character);
  const [sheet, setSheet, draft] = useDraft<Fields>(`sheet.${id}`, character);
  const { close } = useScreen();
  const [step, setStep] = useState(0);
  const [drawing, setDrawing] = useState(false);
  // With no GM, numbers change only through play.
  const numbers = view.solo ? [] : [hpField(ruleset), maxHpField(ruleset)];
  const who = {
    title: 'Who',
    fields: [NAME, ...numbers, ...(gm ? gmFields(view, character) : [LIGHT]), VILLAGE, WAY, NOTES],
  };
  const watch = { title: 'Watch', fields: [FACING, LIGHT] };
  const sections = [who, ...(view.solo ? [] : ruleset.form), ...(gm ? [watch] : [])];
  const { faults, submit } = useCheckedForm(sheetFields(sections), sheet);

  async function save(): Promise<void> {
    const patch = makePatch(original, sheet);
    if (patch === undefined || (await draft.sending(() => submit({ type: 'edit-sheet', actor: id, sheet: patch }))))
      onClose();
  }

  async function remove(): Promise<void> {
    if (await draft.sending(() => send({ type: 'remove-character', target: id }))) close();
  }

  if (drawing) return <FaceDialog id={id} character={character} onClose={() => setDrawing(false)} />;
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
            <Button icon={Smile} onClick={() => setDrawing(true)}>
              Change the face
            </Button>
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
