import { type ReactElement, useState } from 'react';
import { applyPatch, type Fields } from '../../engine/base/json.ts';
import { numberedName } from '../../engine/base/names.ts';
import { gmFields, hpField, NAME } from '../characters/identity-fields.ts';
import { EntryPicker } from '../compendium/entry-picker.tsx';
import { type Listed, useShelf } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { changedFields } from '../forms/changed-fields.ts';
import { FormFields } from '../forms/form-fields.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { useCheckedForm } from '../forms/use-checked-form.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Counter } from '../ui/inputs/counter.tsx';

const MOST = 50;

/** "Guard 1", "Guard 2" and so on, passing over those already at the table. */
function namesFor(name: string, count: number, taken: string[]): string[] {
  if (count === 1 && !taken.includes(name)) return [name];
  const used = new Set(taken);
  return Array.from({ length: count }, () => {
    const numbered = numberedName(name, used);
    used.add(numbered);
    return numbered;
  });
}

/** Three guards, from a name and a few numbers. */
export default function ExtrasDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { view, ruleset } = useTable();
  const { scene } = useScreen();
  // A maximum that only repeats the hit points is left to follow them.
  const sheetOf = ({ name, fields }: Pick<Listed, 'name' | 'fields'>): Fields =>
    applyPatch(ruleset.blankSheet, {
      side: 'foes',
      ...fields,
      name,
      ...(fields.maxHp === fields.hp && { maxHp: null }),
    });
  const chosen = useShelf('enemies').find(({ id }) => id === subject);
  const kit = ruleset.form
    .flatMap(({ presets = [] }) => presets.filter((preset) => preset.quick))
    .reduce<Fields>((fields, preset) => applyPatch(fields, preset.sheet), {});
  const [sheet, setSheet] = useState(() => sheetOf(chosen ?? { name: 'Guard', fields: kit }));
  const [count, setCount] = useState<number | undefined>(chosen ? 1 : 3);
  const quick = sheetFields(ruleset.form).filter((field) => field.quick);
  const form = [NAME, hpField(ruleset), ...quick, ...gmFields(view, { scene })];
  const { faults, submit } = useCheckedForm(form, sheet, ruleset.blankSheet);
  // The maximum is not on this form, so it follows hit points that pass it.
  const maxHp = Number(sheet.hp) > Number(sheet.maxHp) ? undefined : sheet.maxHp;

  async function add(): Promise<void> {
    const taken = Object.values(view.characters).map(({ name }) => name);
    const commands = namesFor(`${sheet.name}`.trim(), count ?? 1, taken).map((name) => ({
      type: 'add-character',
      sheet: { ...changedFields(ruleset.blankSheet, { ...sheet, maxHp }), name },
      scene,
    }));
    if (await submit({ type: 'batch', commands })) onClose();
  }

  return (
    <FormDialog title="Add enemies" onClose={onClose} action={`Add ${count ?? ''}`} disabled={!count} onSubmit={add}>
      <EntryPicker category="enemies" label="From the compendium" onPick={(entry) => setSheet(sheetOf(entry))} />
      <Counter label="How many" min={1} max={MOST} value={count} onChange={setCount} />
      <FormFields fields={form} value={sheet} faults={faults} onChange={setSheet} />
    </FormDialog>
  );
}
