// A stored sheet or entry may hold dice whose meaning is unclear, such as `3d6x10`, and must still open. So the schemas
// take such text, and it is refused here, where somebody has just written it and can put it right.
import { DiceError } from '../../dice/index.ts';
import { expressionOf } from '../base/expressions.ts';
import { isFields, lookup, readPath } from '../base/json.ts';
import { invalidField } from '../base/refusal.ts';
import type { Command, FormField } from '../ruleset/description.ts';
import { formFieldsOf } from '../ruleset/forms/sheet-form.ts';
import type { Situation } from '../ruleset/situation.ts';
import { holdsSheets } from '../state/packs.ts';

function diceTexts(fields: readonly FormField[], values: unknown, under: string): { path: string; text: string }[] {
  if (!isFields(values)) return [];
  return fields.flatMap((one) => {
    const path = `${under}.${one.path}`;
    const value = readPath(values, one.path);
    if (one.kind === 'dice' && typeof value === 'string') return [{ path, text: value }];
    if (one.kind !== 'entries' || !isFields(value)) return [];
    return Object.entries(value).flatMap(([id, entry]) => diceTexts(one.fields, entry, `${path}.${id}`));
  });
}

/** Looks at a command's `sheet`, or at the `fields` of an entry of its `category`. */
export function requireClearDice({ ruleset, records }: Situation, { type, sheet, category, fields }: Command): void {
  if (sheet === undefined && typeof category !== 'string') return;
  const form = formFieldsOf(ruleset);
  const entryForm = holdsSheets(`${category}`) ? form : (lookup(ruleset.compendium, `${category}`)?.fields ?? []);
  for (const { path, text } of [...diceTexts(form, sheet, 'sheet'), ...diceTexts(entryForm, fields, 'fields')]) {
    try {
      expressionOf(text);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      const copied =
        type === 'add-character' && JSON.stringify([...records.all('pack')]).includes(JSON.stringify(text));
      if (!copied) invalidField(path, error.message);
    }
  }
}
