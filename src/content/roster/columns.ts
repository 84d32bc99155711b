// What a roster's headings can mean: a field's id, its label, or the last part of its path.

import { z } from 'zod';
import type { FormField } from '../../engine/description.ts';
import { formFieldsOf } from '../../engine/form.ts';
import { type Fields, isFields } from '../../engine/json.ts';
import { fold, slugOf, titleOf } from '../../engine/names.ts';
import type { Ruleset } from '../../engine/ruleset.ts';

/** A field of the sheet that no form shows has the kind `other`. */
export type Column = FormField | { path: string; label: string; kind: 'other' };

function commonColumns({ terms }: Ruleset): [Column, ...string[]][] {
  const health = [terms.hp, 'hp', 'hit points', 'health'];
  const most = health.flatMap((word) => [`max ${word}`, `maximum ${word}`, `most ${word}`, `${word} max`]);
  return [
    [{ path: 'id', label: 'Id', kind: 'text' }],
    [{ path: 'name', label: 'Name', kind: 'text' }, 'character', 'character name'],
    [{ path: 'side', label: 'Side', kind: 'text' }],
    [{ path: 'hp', label: titleOf(terms.hp), kind: 'number' }, ...health, 'current hp'],
    [{ path: 'maxHp', label: `Most ${terms.hp}`, kind: 'number' }, ...most],
    [{ path: 'at', label: 'Place', kind: 'numbers' }],
    [{ path: 'conditions', label: 'Conditions', kind: 'words' }],
    [{ path: 'gmOnly', label: 'GM only', kind: 'toggle' }],
    [{ path: 'bystander', label: 'Bystander', kind: 'toggle' }],
    [{ path: 'notes', label: 'Notes', kind: 'long-text' }],
    [{ path: 'portrait', label: 'Portrait', kind: 'text' }],
  ];
}

function leavesOf(schema: unknown, path: string[] = []): string[] {
  if (!isFields(schema) || !isFields(schema.properties)) return [path.join('.')];
  return Object.entries(schema.properties).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function overlaps(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}

export class Columns {
  readonly all: Column[];
  /** Ways to name a column, the surest first. */
  private readonly tiers: Map<string, Column[]>[];

  constructor(ruleset: Ruleset) {
    const common = commonColumns(ruleset);
    const formed = formFieldsOf(ruleset);
    const schema: Fields = z.toJSONSchema(ruleset.sheet, { io: 'input', unrepresentable: 'any' });
    const others = leavesOf(schema)
      .filter((leaf) => leaf && !formed.some(({ path }) => overlaps(path, leaf)))
      .map((path): Column => ({ path, label: titleOf(path), kind: 'other' }));
    const all = [...common.map(([column]) => column), ...formed, ...others];
    this.all = all.filter((column) => all.find(({ path }) => path === column.path) === column);
    const counts = formed.flatMap((field) =>
      field.kind === 'counts'
        ? (field.suggestions ?? []).map(({ value, label }): [Column, ...string[]] => [
            { path: `${field.path}.${value}`, label, kind: 'number' },
            label,
            value,
          ])
        : [],
    );
    const namings: [Column, ...string[]][][] = [
      this.all.map((column) => [column, column.path]),
      this.all.map((column) => [column, column.label, column.path.split('.').at(-1) ?? '']),
      common,
      counts,
    ];
    this.tiers = namings.map((naming) => {
      const tier = new Map<string, Column[]>();
      for (const [column, ...names] of naming)
        for (const name of new Set(names.map(fold))) tier.set(name, [...(tier.get(name) ?? []), column]);
      return tier;
    });
  }

  /** More than one means that the heading is ambiguous. */
  named(heading: string): Column[] {
    const name = fold(heading);
    return this.tiers.find((tier) => tier.has(name))?.get(name) ?? this.inside(heading);
  }

  /** `skills.hide` and `weapons.bow.damage` reach into a field that holds things by id. */
  private inside(heading: string): Column[] {
    const [first = '', id, ...rest] = heading.trim().split('.');
    if (id === undefined) return [];
    const [holder] = this.named(first);
    const path = `${holder?.path}.${slugOf(id)}`;
    if (holder?.kind === 'counts' && rest.length === 0) return [{ path, label: heading, kind: 'number' }];
    if (holder?.kind !== 'entries') return [];
    const own = [{ path: 'name', label: 'Name', kind: 'text' } as const, ...holder.fields];
    const field = own.find((one) => [one.path, one.label].some((name) => fold(name) === fold(rest.join('.'))));
    return field ? [{ ...field, path: `${path}.${field.path}`, label: heading }] : [];
  }
}
