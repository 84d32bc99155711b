import { iconFor } from '../../engine/base/icon-for.ts';
import type { IconName } from '../../engine/base/icons.ts';
import { type Fields, isFields, readPath } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { FormField, RulesetDescription } from '../../engine/ruleset/description.ts';
import { sheetFields } from '../forms/sheet-fields.ts';

/** The icon on a village's seal, which is the one that the compendium shows. */
export function crestOf(village: string, entry?: Fields): IconName {
  return iconFor('technique', village, entry);
}

/** Where a game has levels. */
export function levelField(ruleset: RulesetDescription): FormField | undefined {
  return sheetFields(ruleset.form).find(({ path }) => path === 'level');
}

/** The names of a sheet's weapons, techniques and the like, under the game's own headings. */
export function kitOf(ruleset: RulesetDescription, sheet: Fields): { label: string; names: string[] }[] {
  return sheetFields(ruleset.form).flatMap(({ kind, path, label }) => {
    const held = kind === 'entries' && readPath(sheet, path);
    const names = isFields(held) ? Object.entries(held).map(([id, entry]) => nameOf(id, entry as Fields)) : [];
    return names.length > 0 ? { label, names } : [];
  });
}
