// B-3: what levels bring, as packs write it. Each entry is a step: one thing that comes at some levels.
import { z } from 'zod';
import { field } from '../base/fields.ts';
import { titleOf } from '../base/names.ts';
import { signed } from '../base/numbers-in-words.ts';
import type { Category } from '../ruleset/contract.ts';
import type { FormField, FormSection } from '../ruleset/description.ts';
import { formOf, labelled } from '../ruleset/forms/form-of.ts';
import { wording } from '../ruleset/forms/wording.ts';
import type { Choice } from '../state/kinds.ts';

export const ADVANCEMENT = 'advancement';

interface Described {
  form: FormSection[];
  terms: { hp: string };
  compendium: Record<string, Category>;
  belongings?: { pockets: readonly { field: string }[] };
}

const level = field.count.min(1);

export const stepSchema = z.strictObject({
  ...wording,
  manual: field.text.optional(),
  from: labelled(level.default(2), 'First at level', { help: 'Hit points from level 1 are a new character’s too.' }),
  every: labelled(level.default(1), 'Then every so many levels'),
  until: labelled(level.optional(), 'Last at level'),
  add: labelled(field.byId(field.count).default({}), 'Adds'),
  plus: labelled(field.id.optional(), 'Plus', { help: 'Added to each of those, which come to at least 1.' }),
  rank: labelled(field.id.optional(), 'Promotes to'),
  raise: labelled(z.array(field.id).max(50).default([]), 'Choice of numbers to raise by 1'),
  learn: labelled(field.id.optional(), 'Or of something to learn'),
  picks: labelled(level.max(10).default(1), 'How many are chosen'),
  most: labelled(field.count.optional(), 'Up to', { help: 'The highest number, or the dearest cost.' }),
  overLevel: labelled(z.boolean().optional(), 'Add the level to that'),
});

export type AdvancementStep = z.output<typeof stepSchema>;

export function comesAt({ from, every, until = Infinity }: AdvancementStep, at: number): boolean {
  return at >= from && at <= until && (at - from) % every === 0;
}

export function ceilingAt({ most = Infinity, overLevel }: AdvancementStep, at: number): number {
  return most + (overLevel ? at : 0);
}

/** The numbers of a sheet that a step can add to, by path. */
function numbersOf({ form, terms }: Pick<Described, 'form' | 'terms'>): Choice<string>[] {
  const own = form.flatMap(({ fields }) => fields).filter(({ kind, path }) => kind === 'number' && path !== 'level');
  return [{ value: 'maxHp', label: titleOf(terms.hp) }, ...own.map(({ path, label }) => ({ value: path, label }))];
}

/** Whether `path` is the number or the group of numbers that `name` stands for. */
export function isUnder(name: string, path: string): boolean {
  return path === name || path.startsWith(`${name}.`);
}

function whenInWords({ from, every, until }: AdvancementStep): string {
  if (until === from) return `At level ${from}.`;
  return `At level ${from}, and every ${every === 1 ? 'level' : `${every} levels`} after${until ? `, to ${until}` : ''}.`;
}

export function advancementIn(game: Described): Category {
  const numbers = numbersOf(game);
  const labelOf = (path: string): string => numbers.find(({ value }) => value === path)?.label ?? titleOf(path);
  const counts = game.form.flatMap(({ fields }) => fields).filter(({ kind }) => kind === 'counts');
  const paths = [...numbers.map(({ value }) => value), ...counts.map(({ path }) => path)];
  const learnt = Object.entries(game.compendium)
    .filter(([, { sheetField }]) => sheetField && !game.belongings?.pockets.some(({ field }) => field === sheetField))
    .map(([value, { label }]) => ({ value, label }));

  const schema = stepSchema.superRefine(({ add, plus, raise, learn }, context) => {
    const fault = (path: string, message: string): void => context.addIssue({ code: 'custom', path: [path], message });
    const strange = (path: string): boolean => !numbers.some(({ value }) => value === path);
    for (const path of Object.keys(add).filter(strange)) fault('add', `a sheet has no number "${path}"`);
    if (plus && strange(plus)) fault('plus', `a sheet has no number "${plus}"`);
    for (const name of raise)
      if (!paths.some((path) => isUnder(name, path))) fault('raise', `a sheet has no numbers "${name}"`);
    if (learn && !learnt.some(({ value }) => value === learn))
      fault('learn', `must be ${learnt.map(({ value }) => value).join(' or ')}`);
    if (learn && raise.length > 0) fault('learn', 'a step raises numbers or teaches, not both');
  });

  const fitted = (one: FormField): FormField => {
    if (one.kind === 'counts') return { ...one, suggestions: numbers };
    if (one.kind === 'words')
      return { ...one, suggestions: [...new Set(paths.map((path) => path.replace(/\..*/, '')))] };
    const options = one.path === 'plus' ? numbers : one.path === 'learn' ? learnt : undefined;
    return options ? { ...one, kind: 'choice', options, optional: true } : one;
  };

  return {
    label: 'Advancement',
    noun: 'step',
    schema,
    fields: formOf(stepSchema).map(fitted),
    describe(entry) {
      const step = stepSchema.parse(entry);
      const { add, plus, rank, raise, learn, picks, most, overLevel } = step;
      const limit =
        most === undefined ? '' : `, ${learn ? 'costing ' : ''}up to ${overLevel ? 'the level + ' : ''}${most}`;
      return [
        whenInWords(step),
        ...Object.entries(add).map(
          ([path, by]) => `${labelOf(path)} ${signed(by)}${plus ? ` + ${labelOf(plus)}` : ''}.`,
        ),
        ...(rank ? [`Promotes to ${titleOf(rank)}.`] : []),
        ...(raise.length > 0 ? [`Raises ${picks} of: ${raise.map(labelOf).join(', ')}${limit}.`] : []),
        ...(learn ? [`Teaches ${picks} of the ${learn}${limit}.`] : []),
      ];
    },
  };
}
