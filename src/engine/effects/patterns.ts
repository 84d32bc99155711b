// The techniques that people come for, as starting points for the builder.
import { applyPatch, type Fields } from '../base/json.ts';
import type { Category } from '../ruleset/contract.ts';
import type { Pattern, PatternId } from '../ruleset/description.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';

interface Outline {
  label: string;
  about: string;
  cost: number;
  fields: Fields;
  /** Asked for too, though the pattern leaves them empty. */
  also?: string[];
}

function outlines(perCell: number): Record<PatternId, Outline> {
  const cells = (count: number): number => Math.ceil(count * perCell);
  return {
    clone: {
      label: 'Clone',
      about: 'Copies of you',
      cost: 2,
      fields: { summon: { copy: true, count: 2, sheet: { hp: 1 } }, rounds: 3 },
    },
    substitution: {
      label: 'Substitution',
      about: 'Slip a hit',
      cost: 2,
      fields: { negate: true, teleport: cells(3) },
      also: ['recharge'],
    },
    summons: {
      label: 'Summons',
      about: 'Call an ally',
      cost: 3,
      fields: { summon: { sheet: { name: 'Giant toad', hp: 30, size: 2 } }, rounds: 5 },
      also: ['summon.from', 'summon.count'],
    },
    wall: {
      label: 'Wall',
      about: 'Bar the way',
      cost: 2,
      fields: { barrier: { length: cells(3), hp: 15 }, range: cells(6), rounds: 3 },
    },
    mist: {
      label: 'Mist',
      about: 'Cloud the ground',
      cost: 2,
      fields: { zone: { size: cells(2), obscures: true }, range: cells(6), rounds: 3 },
      also: ['zone.damage', 'zone.damageType', 'zone.conditions'],
    },
    stance: {
      label: 'Stance',
      about: 'Keep up a bonus',
      cost: 1,
      fields: { bonus: { attack: 2, defense: 1 }, upkeep: { cost: 1 } },
      also: ['upkeep.hp'],
    },
    illusion: {
      label: 'Illusion',
      about: 'Snare a mind',
      cost: 2,
      fields: { range: cells(6), prevents: ['acting'], endsOn: ['damage', 'save'], rounds: 2 },
      also: ['conditions'],
    },
    transformation: {
      label: 'Transformation',
      about: 'Wear another face',
      cost: 1,
      fields: { disguise: true },
      also: ['rounds'],
    },
    blast: {
      label: 'Blast',
      about: 'Strike from afar',
      cost: 2,
      fields: { damage: '2d6', damageType: 'fire', range: cells(6) },
      also: ['conditions'],
    },
  };
}

/** The dotted paths of the values in `fields`. */
function pathsIn(fields: Fields, prefix = ''): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    value?.constructor === Object ? pathsIn(value as Fields, `${prefix}${key}.`) : prefix + key,
  );
}

/** Only what is paid for from the pool has patterns, and only those that its schema accepts. */
export function patternsFor({ unit, pool }: Pick<Ruleset, 'unit' | 'pool'>, category: Category): Pattern[] {
  const costField = category.fields.find(({ path }) => path === 'cost' || path === pool?.field)?.path;
  if (costField === undefined) return [];
  const all = Object.entries(outlines(unit.perCell)) as [PatternId, Outline][];
  return all.flatMap(([id, { label, about, cost, fields, also = [] }]) => {
    const written = applyPatch({ [costField]: cost, ...fields }, category.patterns?.[id] ?? {});
    const { data } = category.schema.safeParse(written);
    return data ? { id, label, about, fields: data as Fields, asks: [...pathsIn(written), ...also] } : [];
  });
}
