// The one check of a record, for a commit and for an import: so a table never stores what its own import refuses.

import { z } from 'zod';
import { lookup } from '../base/json.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalid } from '../base/refusal.ts';
import { formFieldAt } from '../ruleset/forms/sheet-form.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { type Change, KINDS } from '../state/kinds.ts';

const compiled = new Map<string, z.ZodType>();

/** Every commit is checked, so a kind's schema is compiled once it is needed. */
function schemaOf(kind: string): z.ZodType {
  const schema =
    compiled.get(kind) ??
    z.compile(lookup<z.ZodType>(KINDS, kind) ?? invalid(`There is no kind of record called "${kind}".`));
  compiled.set(kind, schema);
  return schema;
}

export function checkRecord(kind: string, id: string, value: unknown): void {
  const schema = schemaOf(kind);
  if (value !== undefined) parseFields(schema, value, `${kind}.${id}`);
}

function isOutOfRange(issue: z.core.$ZodIssue): boolean {
  return (issue.code === 'too_big' || issue.code === 'too_small') && issue.origin === 'number';
}

/** The paths of a sheet's numbers that lie past their limits. Any other fault is refused. */
export function numbersOutOfRange(ruleset: Ruleset, id: string, sheet: unknown): string[] {
  const issues = ruleset.sheet.safeParse(sheet).error?.issues ?? [];
  if (!issues.every(isOutOfRange)) parseFields(ruleset.sheet, sheet, `sheet.${id}`);
  return issues.map(({ path }) => path.join('.'));
}

/** A number that an earlier release let past its limit may stay there, so that its character can still be played. */
function checkSheet(ruleset: Ruleset, id: string, before: unknown, after: unknown): void {
  const paths = numbersOutOfRange(ruleset, id, after);
  if (paths.length === 0) return;
  const old = before === undefined ? [] : numbersOutOfRange(ruleset, id, before);
  const path = paths.find((one) => !old.includes(one));
  if (path) invalid(`That would take ${formFieldAt(ruleset, path)?.label ?? path} past the limit of the sheet.`);
}

export function checkChanges(ruleset: Ruleset, changes: readonly Change[]): void {
  for (const { kind, id, before, after } of changes) {
    checkRecord(kind, id, after);
    if (kind === 'sheet' && after) checkSheet(ruleset, id, before, after);
  }
}
