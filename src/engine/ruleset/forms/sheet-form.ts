import type { FormField } from '../description.ts';
import type { Ruleset } from '../ruleset.ts';

export function formFieldsOf({ form }: Ruleset): FormField[] {
  return form.flatMap(({ fields }) => fields);
}

export function formFieldAt(ruleset: Ruleset, path: string): FormField | undefined {
  return formFieldsOf(ruleset).find((one) => one.path === path);
}
