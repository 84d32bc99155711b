// Lists of options, and the house rules that are nothing more than one.
import { z } from 'zod';
import { titleOf } from '../../base/names.ts';
import type { Choice } from '../../state/kinds.ts';
import type { HouseRuleText } from '../description.ts';

/** From values to their labels. */
export function choicesOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** Each id is labelled as itself: `move-silently` as "Move silently". */
export function titled<Value extends string>(ids: readonly Value[]): Choice<Value>[] {
  return ids.map((value) => ({ value, label: titleOf(value) }));
}

/** A house rule that changes `rule`. The first of its `labels` is the default. */
export function choiceRule<Value extends string>(
  name: string,
  rule: string,
  label: string,
  labels: Record<Value, string>,
): HouseRule<Value> {
  const values = Object.keys(labels) as [Value, ...Value[]];
  const field = { path: name, label, kind: 'choice', options: choicesOf(labels) } as const;
  return { rule, default: values[0], schema: z.enum(values), field };
}

/** A house rule that can turn off a part of `rule`. */
export function toggleRule(name: string, rule: string, label: string, help?: string): HouseRule<boolean> {
  return { rule, default: true, schema: z.boolean(), field: { path: name, label, help, kind: 'toggle' } };
}

export interface HouseRule<Value> extends HouseRuleText {
  schema: z.ZodType<Value>;
}
