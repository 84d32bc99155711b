// Forms, read from the schemas that check them, so that a field is declared once.
import { z } from 'zod';
import { field } from '../../base/fields.ts';
import { lookup } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Choice } from '../../state/kinds.ts';
import type { FormField } from '../description.ts';
import { titled } from './choices.ts';

/** What a form needs that a schema cannot say. Most go into the `FormField` as they are. */
export interface FormHints {
  help?: string;
  quick?: boolean;
  /** Comes after the other fields, wherever its shape was spread. */
  last?: boolean;
  /** Narrower limits than those that the schema accepts. */
  min?: number;
  max?: number;
  /** Labels for an enum's values. They make a choice of a string, and so does `category`. */
  options?: Choice[];
  open?: boolean;
  category?: string;
  /** For a list of words, or a record of numbers. */
  suggestions?: readonly string[];
  /** For a record of entries: what one is called, and which of its fields are not asked for here. */
  noun?: string;
  omit?: readonly string[];
}

type Schema = z.core.$ZodType;
type Labelling = FormHints & { label: string };

// Not zod's `.meta()`, whose contents would show in the JSON Schemas.
const labellings = new WeakMap<Schema, Labelling>();

/** A copy of `schema` that `formOf` gives a field. It may still be made optional, or given a default. */
export function labelled<T extends z.ZodType>(schema: T, label: string, hints: FormHints = {}): T {
  const copy = schema.clone();
  labellings.set(copy, { ...hints, label });
  return copy;
}

/** The labelled fields of an object, in order. Those of a nested object have dotted paths. */
export function formOf(schema: z.ZodType): FormField[] {
  return labelledIn(unwrap(schema).bare, '', false)
    .sort((a, b) => Number(a.last) - Number(b.last))
    .map(({ made }) => made);
}

/** One field of `schema`, for a form that has an order and sections of its own, as a sheet's does. */
export function formField(schema: z.ZodType, path: string, label: string, hints: FormHints = {}): FormField {
  let found = unwrap(schema);
  for (const key of path.split('.')) {
    const { bare, optional } = found;
    const inner = bare instanceof z.ZodRecord ? bare.valueType : bare instanceof z.ZodObject && lookup(bare.shape, key);
    if (!inner) throw new Error(`The schema has no field "${path}".`);
    found = unwrap(inner as Schema, optional);
  }
  return fieldOf(path, found, { ...hints, label });
}

interface Unwrapped {
  bare: Schema;
  labelling?: Labelling;
  /** It, or a group that it is in, may be left out with nothing in its place. */
  optional: boolean;
  defaulted: boolean;
}

function labellingOf(schema: Schema | undefined): Labelling | undefined {
  return schema && (labellings.get(schema) ?? labellingOf(schema._zod.parent));
}

function unwrap(schema: Schema, optional = false): Unwrapped {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  let found: Unwrapped = { bare: schema, optional, defaulted: false };
  if (def.type === 'optional') found = unwrap(def.innerType, true);
  if (def.type === 'default' || def.type === 'prefault')
    found = { ...unwrap(def.innerType), optional, defaulted: true };
  if (def.type === 'pipe') found = unwrap(def.in, optional);
  return { ...found, labelling: labellingOf(schema) ?? found.labelling };
}

function labelledIn(group: Schema, prefix: string, optional: boolean): { made: FormField; last: boolean }[] {
  if (!(group instanceof z.ZodObject)) throw new Error('A form is made from an object schema.');
  return Object.entries<Schema>(group.shape).flatMap(([key, schema]) => {
    const found = unwrap(schema, optional);
    const { bare, labelling } = found;
    if (labelling) return [{ made: fieldOf(prefix + key, found, labelling), last: labelling.last ?? false }];
    return bare instanceof z.ZodObject ? labelledIn(bare, `${prefix}${key}.`, found.optional) : [];
  });
}

/** Labelling a shape, or narrowing it, makes a copy that remembers its parent. */
function isA(schema: Schema | undefined, shape: Schema): boolean {
  return schema !== undefined && (schema === shape || isA(schema._zod.parent, shape));
}

function fieldOf(path: string, { bare, optional, defaulted }: Unwrapped, hints: Labelling): FormField {
  const { label, help, quick, category, open, suggestions } = hints;
  const common = { path, label, help, quick, required: (!optional && !defaulted) || undefined };
  if (isA(bare, field.amount) || isA(bare, field.dice)) return { ...common, kind: 'dice' };
  if (bare instanceof z.ZodEnum || hints.options || (category && bare instanceof z.ZodString)) {
    const options = hints.options ?? (bare instanceof z.ZodEnum ? titled(bare.options.map(String)) : []);
    return { ...common, kind: 'choice', options, category, open, optional: (optional && !category) || undefined };
  }
  if (bare instanceof z.ZodString) return { ...common, kind: isA(bare, field.text) ? 'long-text' : 'text' };
  if (bare instanceof z.ZodBoolean) return { ...common, kind: 'toggle', required: undefined };
  if (bare instanceof z.ZodNumber) return { ...common, kind: 'number', ...limitsOf(bare, hints) };
  if (bare instanceof z.ZodUnion && bare.options.length === 2) {
    const [number, word] = bare.options;
    if (number instanceof z.ZodNumber && word instanceof z.ZodLiteral) {
      return { ...common, kind: 'number', ...limitsOf(number, hints), or: String(word.value) };
    }
  }
  // Where one value is short for a list or a map, a form edits the long way of writing it.
  const long = bare instanceof z.ZodUnion ? bare.options.at(-1) : undefined;
  if (long instanceof z.ZodArray || long instanceof z.ZodRecord) {
    return fieldOf(path, { bare: long, optional, defaulted }, hints);
  }
  if (bare instanceof z.ZodArray) {
    const element = unwrap(bare.element).bare;
    if (element instanceof z.ZodNumber) return { ...common, kind: 'numbers' };
    if (element instanceof z.ZodString || element instanceof z.ZodEnum) {
      const words = suggestions ?? (element instanceof z.ZodEnum ? element.options.map(String) : undefined);
      return { ...common, kind: 'words', suggestions: words && [...words] };
    }
  }
  if (bare instanceof z.ZodRecord) {
    const value = unwrap(bare.valueType).bare;
    if (value instanceof z.ZodNumber)
      return { ...common, kind: 'counts', suggestions: suggestions && titled(suggestions) };
    if (value instanceof z.ZodObject) {
      const fields = formOf(value).filter((inner) => !hints.omit?.includes(inner.path));
      return { ...common, kind: 'entries', noun: hints.noun ?? 'entry', fields, category };
    }
  }
  throw new Error(`No kind of form field fits "${path}".`);
}

/** The engine's bound on every number is not worth showing. */
function limitsOf({ minValue, maxValue }: z.ZodNumber, { min, max }: FormHints): { min?: number; max?: number } {
  const shown = (limit: number | null): number | undefined =>
    limit !== null && Math.abs(limit) < LIMITS.number ? limit : undefined;
  return { min: min ?? shown(minValue), max: max ?? shown(maxValue) };
}
