import type { ReactElement } from 'react';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { gmFields, hpField } from '../characters/identity-fields.ts';
import { Facts } from '../compendium/facts.tsx';
import { useTable } from '../connection/use-table.ts';
import { sheetFields } from '../forms/sheet-fields.ts';

/** Every field of a whole sheet that says something, in the form's own words. */
export function PreviewedSheet({ sheet }: { sheet: Fields }): ReactElement {
  const { view, ruleset } = useTable();
  const { hp, maxHp, notes } = sheet;
  const conditions = (sheet.conditions as string[]).map((id) => nameOf(id, lookup(ruleset.conditions, id)));
  const fields: FormField[] = [
    hpField(ruleset),
    ...gmFields(view),
    { path: 'conditions', label: 'Conditions', kind: 'text' },
    { path: 'at', label: 'Place', kind: 'numbers' },
    ...sheetFields(ruleset.form),
  ];
  const entry = { ...sheet, hp: hp === maxHp ? `${hp}` : `${hp} of ${maxHp}`, conditions: conditions.join(', ') };
  return (
    <>
      <Facts fields={fields} entry={entry} />
      {typeof notes === 'string' && notes && <p className="prose soft">{notes}</p>}
    </>
  );
}
