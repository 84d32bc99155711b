// The one vocabulary of conditions and techniques. A game spreads these fields into its own entries.
import { z } from 'zod';
import type { Area } from '../../board/index.ts';
import { anyFields, field } from '../base/fields.ts';
import { LIMITS } from '../base/limits.ts';
import { titled } from '../ruleset/forms/choices.ts';
import { type FormHints, labelled } from '../ruleset/forms/form-of.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { BONUS_TARGETS } from '../ruleset/traits.ts';
import { ENDINGS, PREVENTABLE, type Traits } from '../state/schemas/effects.ts';

/** A game's own words, for the labels and suggestions of forms. */
export interface Terms {
  /** Such as "feet". */
  unit: string;
  /** Such as "chakra". */
  pool: string;
  /** What a bonus can add to, beside what it can in every game. */
  bonusTargets?: readonly string[];
  damageTypes?: readonly string[];
}

function optional<T extends z.ZodType>(schema: T, label: string, hints?: FormHints): z.ZodOptional<T> {
  return labelled(schema, label, hints).optional();
}

const names = z.array(field.id).max(LIMITS.conditions);
const length = field.count.min(1).max(LIMITS.effectLength);
const preventable = z.enum(PREVENTABLE);

/** The groups of fields, each a shape to spread. Every field is optional, so an entry holds only what was written. */
export function vocabulary({ unit, pool, bonusTargets = [], damageTypes = [] }: Terms) {
  const targets = { suggestions: [...BONUS_TARGETS, ...bonusTargets] };
  const harm = (label: string) => ({
    damage: optional(field.amount, label),
    damageType: optional(field.id, `Type of ${label.toLowerCase()}`, { options: titled(damageTypes), open: true }),
  });
  const resistances = optional(field.byId(field.integer), 'Resistances', {
    suggestions: damageTypes,
    help: 'One stack halves the damage, and two are immunity. -1 is a weakness.',
  });

  /** E-1, E-2: of a condition, or of anything that acts as one. */
  const traits = {
    prevents: optional(z.union([preventable, z.array(preventable).max(PREVENTABLE.length)]), 'Prevents'),
    bonus: optional(z.union([field.integer, field.byId(field.integer)]), 'Bonuses', targets),
    bonusTo: names.optional(),
    resistances,
    eachTurn: z
      .strictObject({
        ...harm('Damage each turn'),
        heal: optional(field.amount, 'Healing each turn'),
        restore: optional(field.amount, `Regained ${pool} each turn`),
      })
      .optional(),
    endsOn: optional(z.array(z.enum(ENDINGS)).max(ENDINGS.length), 'Ends on'),
  };

  /** What stays with whoever a weapon, an item or a technique reaches. */
  const onHit = {
    conditions: optional(names, 'Conditions'),
    rounds: optional(field.count, 'Rounds it lasts', {
      help: 'If empty, conditions stay and the rest ends with the scene.',
    }),
    ...traits,
  };

  const mending = {
    heal: optional(field.amount, 'Healing'),
    restore: optional(field.amount, `Regained ${pool}`),
    cures: optional(names, 'Cures'),
  };

  /** E-4 to E-11. */
  const board = {
    summon: z
      .strictObject({
        copy: optional(z.boolean(), 'Summons copies of its user'),
        from: optional(field.id, 'Summons from the compendium', { category: 'enemies' }),
        sheet: anyFields.optional(),
        count: optional(field.count.min(1).max(LIMITS.summons), 'Number summoned'),
      })
      .optional(),
    negate: optional(z.boolean(), 'Counters a hit', { help: 'A reaction: the hit does nothing to its user.' }),
    teleport: optional(length, `Step in ${unit}`),
    barrier: z
      .strictObject({
        length: labelled(length, `Barrier length in ${unit}`),
        hp: optional(field.count.min(1), 'Barrier hit points'),
      })
      .optional(),
    zone: z
      .strictObject({
        size: labelled(field.count.max(LIMITS.effectLength), `Zone radius in ${unit}`),
        ...harm('Zone damage'),
        conditions: optional(names, 'Zone conditions'),
        obscures: optional(z.boolean(), 'The zone blocks sight'),
      })
      .optional(),
    disguise: optional(z.boolean(), 'Disguises its user'),
    upkeep: z
      .strictObject({
        cost: optional(field.count, `Upkeep in ${pool}`),
        hp: optional(field.count, 'Upkeep in hit points'),
      })
      .optional(),
    recharge: optional(field.count, 'Turns to recharge'),
    outOfCombat: optional(z.boolean(), 'Only outside combat'),
  };

  /** S-9. */
  const noise = {
    noise: optional(field.count.max(LIMITS.effectLength), `Heard from, in ${unit}`, {
      help: 'If empty, as far as any such attack. 0 is silent.',
    }),
  };

  const secrecy = {
    gmOnly: optional(z.boolean(), 'Secret', {
      help: 'Other sides are told neither its name nor its numbers.',
      last: true,
    }),
  };

  return {
    traits,
    onHit: { ...onHit, ...noise },
    mending,
    secrecy,
    damageType: labelled(field.id.optional(), 'Damage type', { options: titled(damageTypes), open: true }),
    range: labelled(field.count.optional(), `Range in ${unit}`, { help: 'Leave empty for any distance.' }),
    /** It is walked cell by cell, so it has a limit of its own. */
    area: (most: number) =>
      z
        .strictObject({
          shape: labelled(z.enum(['cone', 'radius', 'line']), 'Area'),
          size: labelled(field.count.max(most), `Area size in ${unit}`),
        })
        .optional(),
    technique: { ...mending, ...onHit, ...board, ...noise, ...secrecy },
    /** E-3: for a sheet. */
    sheet: { resistances, element: field.id.optional() },
  };
}

type Written = z.output<z.ZodObject<ReturnType<typeof vocabulary>['technique']>>;

/** Any game's jutsu, talent, tool, item or weapon, as the pipeline reads it. Lengths are in the game's unit. */
export interface Technique extends Omit<Written, 'rounds'> {
  name?: string;
  manual?: string;
  /** Only its user's side is told the `manual`. */
  privateManual?: boolean;
  /** Out of the pool. */
  cost?: number;
  range?: number;
  /** No wall stops it from reaching a named target. */
  anywhere?: boolean;
  area?: Area;
  /** It works on its user alone. */
  self?: boolean;
  /** How many can be named. Default: any number. */
  mostTargets?: number;
  /** The game's own hit rolls it. */
  damage?: number | string;
  damageType?: string;
  /** What it looks like, where no `damageType` says. */
  element?: string;
  /** It is an attack by some field that only the game knows, such as a push or a save. */
  hostile?: boolean;
  /** It does damage by some field that only the game knows, such as its user's Strength. */
  wounds?: boolean;
  /** Its target takes it willingly, so its damage is a price, and no attack. */
  isGift?: boolean;
  /** What it works on, in a game where some are immune to that. */
  tags?: string[];
  /** Dice are rolled once for all. */
  rounds?: number | string;
  /** By name: what one of its `conditions` does, laid over the condition's own traits. */
  conditionTraits?: Record<string, Traits>;
}

export function termsOf({
  unit,
  pool,
  bonusTargets,
  damageTypes,
}: Pick<Ruleset, 'unit' | 'pool' | 'bonusTargets' | 'damageTypes'>): Terms {
  return { unit: unit.name, pool: pool?.name ?? 'points', bonusTargets, damageTypes };
}
