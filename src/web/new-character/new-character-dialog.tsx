import { ArrowRight, Dices } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { gmFields, hpField, NAME } from '../characters/identity-fields.ts';
import { useTable } from '../connection/use-table.ts';
import { FaceBuilder } from '../faces/face-builder.tsx';
import { holdsFault } from '../forms/faults.ts';
import { FormFields } from '../forms/form-fields.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { TabbedSections } from '../forms/tabbed-sections.tsx';
import { useCheckedForm } from '../forms/use-checked-form.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { DraftNotice } from '../ui/draft-notice.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { Tabs } from '../ui/tabs.tsx';
import { CardDialog } from './card-dialog.tsx';
import { VillageStep, WayStep } from './steps.tsx';
import { useNewSheet } from './use-new-sheet.ts';
import './new-character.css';

const STEPS = ['Who', 'Village', 'Way', 'Adjust'];

export default function NewCharacterDialog({ onClose }: TableDialogProps): ReactElement {
  const [made, setMade] = useState<string>();
  return made === undefined ? <Steps onMade={setMade} onClose={onClose} /> : <CardDialog id={made} onClose={onClose} />;
}

function Steps({ onMade, onClose }: { onMade(id: string): void; onClose(): void }): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  const { select, scene } = useScreen();
  const making = useNewSheet();
  const { sheet, choices, choose, draft } = making;
  const [step, setStep] = useState('Who');
  const [section, setSection] = useState(0);
  const [busy, run] = useBusy();
  const basics = {
    title: 'Basics',
    help: 'All of this can be changed later, on the sheet.',
    fields: [hpField(ruleset), ...(gm ? gmFields(view, { scene }) : [])],
  };
  const sections = [basics, ...ruleset.form.filter(({ later }) => !later)];
  // Faults are kept until a choice changes, and not only until the numbers are next filled in.
  const { faults, submit } = useCheckedForm([NAME, ...sheetFields(sections)], sheet, ruleset.blankSheet, choices);
  useEffect(() => faults && setStep(holdsFault(faults, NAME.path) ? 'Who' : 'Adjust'), [faults]);
  // The numbers are sound as they are, so Next never leads to them.
  const next = STEPS.slice(0, -1)[STEPS.indexOf(step) + 1];

  async function create(rollUp?: string): Promise<void> {
    const command = {
      type: 'add-character',
      sheet: await making.finished(),
      scene: scene === view.me.scene ? undefined : scene,
    };
    const made = (await draft.sending(() => submit(command)))?.made;
    if (made === undefined) return;
    if (rollUp) await send({ type: rollUp, actor: made });
    select(made);
    onMade(made);
  }

  return (
    <Dialog
      title="New character"
      wide
      onClose={onClose}
      onSubmit={() => (next ? setStep(next) : run(create))}
      footer={
        <>
          {ruleset.rollUp && (
            <Button icon={Dices} disabled={busy} onClick={() => run(() => create(ruleset.rollUp))}>
              Roll up
            </Button>
          )}
          <Button
            type={next ? 'button' : 'submit'}
            look={next ? 'plain' : 'primary'}
            disabled={busy}
            onClick={next ? () => run(create) : undefined}
          >
            Create
          </Button>
          {next && (
            <Button type="submit" look="primary">
              Next <ArrowRight />
            </Button>
          )}
        </>
      }
    >
      <DraftNotice draft={draft} />
      <Tabs label="Steps" names={STEPS} current={step} onChange={setStep} />
      <div className="new-character stack">
        {step === 'Who' && (
          <>
            <FormFields
              fields={[NAME]}
              value={{ name: choices.name }}
              faults={faults}
              onChange={({ name = '' }) => choose({ name: `${name}` })}
            />
            <FaceBuilder face={sheet.face} onChange={(face) => choose({ face })} />
          </>
        )}
        {step === 'Village' && <VillageStep {...making} />}
        {step === 'Way' && <WayStep {...making} />}
        {step === 'Adjust' && (
          <TabbedSections
            sections={sections}
            step={section}
            onStep={setSection}
            value={sheet}
            faults={faults}
            onChange={making.adjust}
          />
        )}
      </div>
    </Dialog>
  );
}
