// What a roster's headings can mean: a field's id, its label, or the last part of its path.

import { z } from 'zod';
import { FACINGS } from '../../board/index.ts';
import { type Fields, isFields, readPath } from '../../engine/base/json.ts';
import { fold, slugOf, titleOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { titled } from '../../engine/ruleset/forms/choices.ts';
import { formFieldsOf } from '../../engine/ruleset/forms/sheet-form.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { TEMPERS } from '../../engine/state/schemas/automatic.ts';

export type NumberColumn = FormField & {
  kind: 'number';
  /** The paths of what is left and of its maximum, which `12/20` fills. */
  pair?: [now: string, most: string];
  /** Which half of `14 (+2)` the game keeps. */
  ability?: 'score' | 'modifier';
};

/** A `group` holds several number columns in one cell, such as `Hide 4, Spot 2`. No form shows an `other`. */
export type Column =
  | Exclude<FormField, { kind: 'number' }>
  | NumberColumn
  | { path: string; label: string; kind: 'group'; members: Column[] }
  | { path: string; label: string; kind: 'other' };

type Naming = [Column, ...string[]];

const ABILITIES = ['str', 'pow', 'dex', 'con', 'int', 'wis', 'cha'];
/** Headings that mean the same. A game has a field for at most one of a line. */
const SYNONYMS = [
  ['str', 'strength'],
  ['dex', 'dexterity'],
  ['con', 'constitution'],
  ['int', 'intelligence'],
  ['wis', 'wisdom'],
  ['cha', 'charisma'],
  ['level', 'lvl', 'lv'],
  ['ac', 'armorclass', 'armourclass'],
  ['baseattack', 'bab', 'baseattackbonus'],
  ['defense', 'defence'],
  ['defensebonus', 'defencebonus'],
  ['items', 'tools', 'gear', 'equipment', 'inventory'],
];
const LONGEST_HEADING = 200;

function commonColumns({ terms }: Ruleset): Naming[] {
  const health = [terms.hp, 'hp', 'hit points', 'health'];
  const now = health.flatMap((word) => [word, `current ${word}`, `${word} current`, `${word} current max`]);
  const most = health.flatMap((word) => [`max ${word}`, `maximum ${word}`, `most ${word}`, `${word} max`]);
  return [
    [{ path: 'id', label: 'Id', kind: 'text' }],
    [{ path: 'name', label: 'Name', kind: 'text' }, 'names', 'character', 'character name'],
    [{ path: 'side', label: 'Side', kind: 'text' }],
    [{ path: 'hp', label: titleOf(terms.hp), kind: 'number' }, ...now],
    [{ path: 'maxHp', label: `Most ${terms.hp}`, kind: 'number' }, ...most],
    [{ path: 'at', label: 'Place', kind: 'numbers' }],
    [{ path: 'size', label: 'Size', kind: 'number' }],
    [{ path: 'conditions', label: 'Conditions', kind: 'words' }],
    [{ path: 'gmOnly', label: 'GM only', kind: 'toggle' }, 'hidden from players'],
    [{ path: 'bystander', label: 'Bystander', kind: 'toggle' }],
    [{ path: 'facing', label: 'Facing', kind: 'choice', options: titled(FACINGS) }],
    [{ path: 'light', label: 'Light carried', kind: 'number' }],
    [{ path: 'lightOut', label: 'Light put out', kind: 'toggle' }],
    [{ path: 'auto', label: 'Plays itself', kind: 'toggle' }],
    [{ path: 'temper', label: 'Temper', kind: 'choice', options: titled(TEMPERS) }],
    [{ path: 'ward', label: 'Ward', kind: 'text' }],
    [{ path: 'notes', label: 'Notes', kind: 'long-text' }, 'note'],
    [{ path: 'village', label: 'Village', kind: 'text' }],
    [{ path: 'way', label: 'Way of fighting', kind: 'text' }],
    [{ path: 'face', label: 'Face', kind: 'text' }],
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

export function lastPart(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

/** "Strength damage" qualifies "Strength", so a bare `Str` does not mean it. */
function qualifies({ path, label }: Column, all: Column[]): boolean {
  return all.some((other) => lastPart(other.path) === lastPart(path) && label.startsWith(`${other.label} `));
}

/** A column whose cell lists things, so that two such columns add up. */
export function isList({ kind }: Column): boolean {
  return kind === 'counts' || kind === 'entries' || kind === 'words' || kind === 'group';
}

/** Adds what a number's name and default say about how people write it. */
function described(column: Column, all: Column[], blank: Fields): Column {
  if (column.kind !== 'number') return column;
  const now = all.find(({ path }) => path === column.path.replace(/^max(.)/, (_, first) => first.toLowerCase()));
  const most = now && all.find(({ path }) => path === `max${titleOf(now.path)}`);
  const ability = readPath(blank, column.path) === 0 ? 'modifier' : 'score';
  return {
    ...column,
    ...(most && { pair: [now.path, most.path] }),
    ...(ABILITIES.includes(lastPart(column.path)) && { ability }),
  };
}

function groupsOf(all: Column[]): Column[] {
  const nested = all.filter(({ path, kind }) => kind === 'number' && path.includes('.'));
  const parentOf = ({ path }: Column): string => path.slice(0, path.lastIndexOf('.'));
  return [...new Set(nested.map(parentOf))].map((path) => ({
    path,
    label: titleOf(path),
    kind: 'group',
    members: nested.filter((column) => parentOf(column) === path),
  }));
}

export class Columns {
  readonly all: Column[];
  /** Ways to name a column, the surest first. */
  private readonly tiers: Map<string, Column[]>[];
  private readonly units: string[];
  private readonly found = new Map<string, Column[]>();

  constructor(ruleset: Ruleset) {
    const common = commonColumns(ruleset);
    const formed = formFieldsOf(ruleset);
    const schema: Fields = z.toJSONSchema(ruleset.sheet, { io: 'input', unrepresentable: 'any' });
    const others = leavesOf(schema)
      .filter((leaf) => leaf && !formed.some(({ path }) => overlaps(path, leaf)))
      .map((path): Column => ({ path, label: titleOf(path), kind: 'other' }));
    const all = [...common.map(([column]) => column), ...formed, ...others];
    const blank = ruleset.sheet.parse({}) as Fields;
    this.all = all
      .filter((column) => all.find(({ path }) => path === column.path) === column)
      .map((column) => described(column, all, blank));
    this.units = [ruleset.unit.name, ruleset.unit.short];
    // "Defense" does not mean the game's own record of what a class gave.
    const shown = this.all.filter(({ path }) => !ruleset.bookkeeping?.some((kept) => overlaps(kept, path)));
    const counts = formed.flatMap((field) =>
      (field.kind === 'counts' ? (field.suggestions ?? []) : []).map(
        ({ value, label }): Naming => [{ path: `${field.path}.${value}`, label, kind: 'number' }, label, value],
      ),
    );
    const namings: Naming[][] = [
      this.all.map((column) => [column, column.path]),
      shown.map((column) => [column, column.label, ...(qualifies(column, shown) ? [] : [lastPart(column.path)])]),
      common.map(([column, ...names], at) => [this.all[at] ?? column, ...names]),
      counts,
      groupsOf(shown).map((column) => [column, column.path]),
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
    if (heading.length > LONGEST_HEADING) return [];
    const found =
      this.found.get(heading) ?? this.called(fold(heading)) ?? this.inside(heading) ?? this.loosely(heading);
    this.found.set(heading, found);
    return found;
  }

  /** The words that may stand beside a number in this column: `30 ft`, `12 hp`, `level 3`. */
  unitsOf({ path, label }: Column): string[] {
    const own = [fold(label), fold(path), ...(SYNONYMS.find((line) => line.includes(path)) ?? [])];
    return [...own, ...(path === 'speed' ? this.units : []), ...(path === 'level' ? ['st', 'nd', 'rd', 'th'] : [])];
  }

  private called(name: string): Column[] | undefined {
    return this.tiers.find((tier) => tier.has(name))?.get(name);
  }

  /** `Lvl`, `Speed (ft)`, `Weapon 2`. */
  private loosely(heading: string): Column[] {
    const name = fold(
      heading.replace(/[([]([^()[\]]*)[)\]]$/, (all, unit) => (this.units.includes(fold(unit)) ? '' : all)),
    );
    const synonyms = [name, ...(SYNONYMS.find((line) => line.includes(name)) ?? [])];
    const stem = name.replace(/\d+$/, '');
    const lists = [stem, `${stem}s`].flatMap((one) => this.called(one)?.filter(isList) ?? []);
    return synonyms.map((one) => this.called(one)).find(Boolean) ?? lists.slice(0, 1);
  }

  /** `skills.hide` and `weapons.bow.damage` reach into a field that holds things by id. */
  private inside(heading: string): Column[] | undefined {
    const [first = '', id, ...rest] = heading.trim().split('.');
    if (!id) return undefined;
    const [holder] = this.named(first);
    const path = `${holder?.path}.${slugOf(id)}`;
    if (holder?.kind === 'counts' && rest.length === 0) return [{ path, label: heading, kind: 'number' }];
    if (holder?.kind !== 'entries') return undefined;
    const own = [{ path: 'name', label: 'Name', kind: 'text' } as const, ...holder.fields];
    const field = own.find((one) => [one.path, one.label].some((name) => fold(name) === fold(rest.join('.'))));
    return field && [{ ...field, path: `${path}.${field.path}`, label: heading }];
  }
}
