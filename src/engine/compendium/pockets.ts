// Reading and writing one pocket of a sheet, whichever shape it has.

import type { z } from 'zod';
import { type Fields, lookup, withPath } from '../base/json.ts';
import { withoutUnknown } from '../base/parse-fields.ts';
import type { Pocket } from '../ruleset/features/belongings.ts';
import type { Thing } from '../state/kinds.ts';

export function countsAt(sheet: Fields, field: string): Record<string, number> {
  return sheet[field] as Record<string, number>;
}

export function entriesAt(sheet: Fields, field: string): Record<string, Fields> {
  return sheet[field] as Record<string, Fields>;
}

/** An entry as one of its kind, whatever number of them there are. */
export function uncounted({ count: _, ...entry }: Fields): Fields {
  return entry;
}

export function idsInPocket(sheet: Fields, { kind, field }: Pocket): string[] {
  if (kind === 'number') return [field];
  return kind === 'list' ? [...new Set(sheet[field] as string[])] : Object.keys(sheet[field] as Fields);
}

export function isListedIn(sheet: Fields, { kind, field }: Pocket, id: string): boolean {
  if (kind === 'number') return id === field;
  return kind === 'list' ? (sheet[field] as string[]).includes(id) : Object.hasOwn(sheet[field] as Fields, id);
}

export function countIn(sheet: Fields, pocket: Pocket, id: string): number {
  if (!isListedIn(sheet, pocket, id)) return 0;
  if (pocket.kind === 'number') return Number(sheet[pocket.field] ?? 0);
  if (pocket.kind === 'counts') return countsAt(sheet, pocket.field)[id] ?? 0;
  if (pocket.countIn) return lookup(countsAt(sheet, pocket.countIn), id) || 1;
  return Number(entriesAt(sheet, pocket.field)[id]?.count ?? 1);
}

function withValue<T>(record: Record<string, T>, id: string, value: T | undefined): Record<string, T> {
  if (value !== undefined) return { ...record, [id]: value };
  const { [id]: _, ...others } = record;
  return others;
}

/** The fields of a sheet that change when it holds exactly this many of a thing. */
export function holding(sheet: Fields, pocket: Pocket, { id, count, entry }: Omit<Thing, 'name' | 'pocket'>): Fields {
  const { field } = pocket;
  if (pocket.kind === 'number') return { [field]: count };
  const counted = (under: string, value?: number): Fields => ({
    [under]: withValue(countsAt(sheet, under), id, value),
  });
  if (pocket.kind === 'list') {
    const ids = sheet[field] as string[];
    const list = count ? [...new Set([...ids, id])] : ids.filter((other) => other !== id);
    return { [field]: list, ...counted(pocket.countIn, count > 1 ? count : undefined) };
  }
  const stays = count > 0 || pocket.keepsEmpty;
  if (pocket.kind === 'counts') return counted(field, stays ? count : undefined);
  const entries = entriesAt(sheet, field);
  const own = uncounted(lookup(entries, id) ?? entry ?? {});
  const copy = pocket.countIn || (count === 1 && !pocket.keepsEmpty) ? own : Object.assign(own, { count });
  return {
    [field]: withValue(entries, id, stays ? copy : undefined),
    ...(pocket.countIn && counted(pocket.countIn, count || undefined)),
  };
}

/** A copy for a sheet leaves out what belongs to the compendium alone, such as a price. */
export function copyFor(ruleset: { sheet: z.ZodType }, path: string, id: string, entry: Fields): Fields {
  const copyIn = (copy: Fields): Fields => withPath({}, path, { [id]: copy });
  return withoutUnknown(ruleset.sheet, entry, copyIn, path.split('.').length + 1);
}
