import type { FormField, FormSection } from '../../engine/ruleset/description.ts';

/** Every field of a game's sheet, whatever its section. */
export function sheetFields(form: readonly FormSection[]): FormField[] {
  return form.flatMap(({ fields }) => fields);
}
