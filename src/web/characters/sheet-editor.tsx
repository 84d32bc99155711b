import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Fields, makePatch } from '../../engine/json.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { uploadPicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { FormFields } from '../forms/form-fields.tsx';
import { SectionFields } from '../forms/section-fields.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useBusy } from '../ui/use-busy.ts';
import { Avatar } from './avatar.tsx';
import { gmFields, hpField, maxHpField, NAME, NOTES } from './identity-fields.ts';

interface SheetEditorProps {
  id: string;
  character: CharacterView;
  onClose(): void;
}

const WHO = 'Who';

export function SheetEditor({ id, character, onClose }: SheetEditorProps): ReactElement {
  const table = useTable();
  const { view, ruleset, gm, send } = table;
  // Only what is edited is sent, so a wound taken meanwhile is not written over.
  const [original] = useState(character);
  const [sheet, setSheet] = useState<Fields>(character);
  const { close } = useScreen();
  const [tab, setTab] = useState(WHO);
  const [busy, run] = useBusy();
  const section = ruleset.form.find(({ title }) => title === tab);
  const edit = (patch: unknown): Promise<unknown> => send({ type: 'edit-sheet', actor: id, sheet: patch });

  async function save(): Promise<void> {
    const patch = makePatch(original, sheet);
    if (patch === undefined || (await edit(patch))) onClose();
  }

  return (
    <Dialog
      title={`Edit ${character.name}`}
      wide
      onClose={onClose}
      onSubmit={() => run(save)}
      footer={
        <>
          {gm && (
            <Button
              look="danger"
              icon={Trash2}
              onClick={async () => (await send({ type: 'remove-character', target: id })) && close()}
            >
              Remove
            </Button>
          )}
          <span className="grow" />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={busy}>
            Save
          </Button>
        </>
      }
    >
      <Tabs
        label="Parts of the sheet"
        names={[WHO, ...ruleset.form.map(({ title }) => title)]}
        current={tab}
        onChange={setTab}
      />
      <div className="step stack">
        {section ? (
          <SectionFields key={tab} section={section} value={sheet} onChange={setSheet} />
        ) : (
          <>
            <FormFields
              fields={[NAME, hpField(ruleset), maxHpField(ruleset), ...(gm ? gmFields(view) : []), NOTES]}
              value={sheet}
              onChange={setSheet}
            />
            <div className="sheet-top row">
              <Avatar character={character} />
              <Field label="Portrait">
                {(control) => (
                  <input
                    {...control}
                    type="file"
                    accept="image/png,image/jpeg,image/webp"
                    onChange={({ target }) => {
                      const file = target.files?.[0];
                      if (file) run(async () => edit({ portrait: (await uploadPicture(table, file)).id }));
                    }}
                  />
                )}
              </Field>
              {character.portrait && <Button onClick={() => edit({ portrait: null })}>Remove portrait</Button>}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
