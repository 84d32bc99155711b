// How every tool is written, standard or custom: the shared vocabulary, and how it is bought and thrown.

import { z } from 'zod';
import { checkTechnique, field, labelled, type Technique, type Traits, wording } from '../../../engine/kit.ts';
import { damageType, levelDie, range, type Sheet, shared } from '../sheet.ts';

/** A tool's short way to say what one of its conditions does. */
const traitsSchema = z.strictObject({
  /** Taken from attack and defense. */
  penalty: labelled(field.count.optional(), 'Penalty to attack and defense'),
  noSneakAttack: labelled(z.boolean().optional(), 'No Sneak Attack bonus'),
  /** These two are rolled at each tick. */
  damage: labelled(field.amount.optional(), 'Damage each round'),
  cp: labelled(field.amount.optional(), 'CP regained each round'),
});

export const writtenTool = z.strictObject({
  ...wording,
  /** How many the starting tokens may buy, of a standard tool. */
  starterLimit: field.count.optional(),
  price: labelled(field.count.min(5, 'a tool costs at least 5 tokens (TS-4)').default(5), 'Price in tokens'),
  bundle: labelled(field.count.min(1).default(1), 'Bundle', { help: 'How many that price buys.' }),
  limit: labelled(field.count.min(1).default(3), 'Most carried'),
  /** `target` and `area` are attacks; `give` needs no roll. */
  use: labelled(z.enum(['target', 'area', 'give']).default('target'), 'Use', {
    options: [
      { value: 'target', label: 'Thrown at one target' },
      { value: 'area', label: 'Thrown at an area' },
      { value: 'give', label: 'Given, with no roll' },
    ],
  }),
  /** Feet. Default: the Tag Radius. */
  radius: labelled(field.count.optional(), 'Radius in feet', { help: 'Leave empty for the Tag Radius.' }),
  range,
  /** How many go in one roll by Dex. */
  volley: labelled(field.count.min(1).max(10).default(1), 'Most in one throw'),
  againstBlock: labelled(field.integer.default(0), 'Bonus against Block'),
  /** Dice from the user's sheet, rolled before `damage`. */
  base: labelled(z.enum(['level', 'body']).optional(), 'Base damage', {
    options: [
      { value: 'level', label: "A kunai's die, by level" },
      { value: 'body', label: "The user's body damage" },
    ],
  }),
  damage: labelled(field.amount.optional(), 'Damage', { help: 'Added to any base damage.' }),
  damageType,
  addsStr: labelled(z.boolean().default(false), 'Adds Str to damage when thrown by Str'),
  ...shared.technique,
  /** A trait left out is that of the game's or a pack's condition, if there is one of that name. */
  conditions: labelled(
    z.union([shared.technique.conditions.unwrap(), field.byId(traitsSchema)]).prefault({}),
    'Conditions',
    {
      help: 'Those of a pack need only their names, as do smoke, poison, caltrops, bleed, chakra-pill and the stuns and seals.',
      noun: 'condition',
    },
  ),
  rounds: labelled(field.amount.optional(), 'Rounds that they last', {
    help: 'Conditions last 1 round if this is empty.',
  }),
  /** The least face of the attack die that gives the conditions. */
  onDie: labelled(field.count.min(1).max(20).optional(), 'Only on an attack die of at least'),
  /** The tool that may carry this one, and adds its damage. */
  carrier: field.id.optional(),
  trap: labelled(z.boolean().default(false), 'Can be set as a trap'),
  scatters: labelled(z.boolean().optional(), 'As a trap, it covers its radius', {
    help: 'A step anywhere in it springs it.',
  }),
  hangs: labelled(z.boolean().optional(), 'Hangs as a cloud', { help: 'On a map it blocks sight for its rounds.' }),
  /** It can be used to hide, with this bonus on the Hide roll. */
  cover: labelled(field.integer.optional(), 'Hide bonus as cover', { help: 'Leave empty if it gives no cover.' }),
});

export type WrittenTool = z.input<typeof writtenTool>;
export type ParsedTool = z.output<typeof writtenTool>;

export type Tool = ParsedTool & {
  id: string;
  name: string;
  rule: string;
  standard: boolean;
  /** As the pipeline reads it. */
  technique: Technique;
};

function traitsOf(name: string, { penalty, noSneakAttack, damage, cp }: z.output<typeof traitsSchema>): Traits {
  const eachTurn = {
    ...(damage !== undefined && { damage, damageType: name }),
    ...(cp !== undefined && { restore: cp }),
  };
  return {
    ...(penalty !== undefined && { bonus: { attack: 0 - penalty, defense: 0 - penalty } }),
    ...(noSneakAttack !== undefined && { prevents: noSneakAttack ? ['sneak-attacks'] : [] }),
    ...((damage ?? cp) !== undefined && { eachTurn }),
  };
}

/** What a tool does to the board or keeps up, which needs a user who is there. */
const WIELDED = ['summon', 'negate', 'teleport', 'barrier', 'zone', 'disguise', 'upkeep'] as const;
/** A tool with any of these is an attack only if it harms. */
const SERVICES = [...WIELDED, 'heal', 'restore', 'cures', 'bonus', 'resistances', 'eachTurn'] as const;

export function readTool(tool: ParsedTool, tagRadius: number): Technique {
  const { use, base, rounds, radius = tagRadius, conditions: written } = tool;
  const spelt = Array.isArray(written) ? [] : Object.entries(written);
  const names = Array.isArray(written) ? written : Object.keys(written);
  const serves = names.length > spelt.length || SERVICES.some((key) => tool[key]);
  return {
    ...tool,
    area: use === 'area' ? { shape: 'radius', size: radius } : undefined,
    mostTargets: 1,
    wounds: base !== undefined,
    isGift: use === 'give',
    hostile: base !== undefined || (use !== 'give' && (spelt.length > 0 || !serves)),
    conditions: rounds === 0 ? [] : names,
    conditionTraits: Object.fromEntries(spelt.map(([name, traits]) => [name, traitsOf(name, traits)])),
    rounds: rounds ?? (names.length > 0 ? 1 : undefined),
  };
}

export const toolSchema = writtenTool.superRefine((tool, context) => {
  checkTechnique(readTool(tool, 0), context);
  for (const key of ['hangs', 'scatters'] as const) {
    if (tool[key] && tool.use !== 'area')
      context.addIssue({ code: 'custom', path: [key], message: 'only a tool that is thrown at an area has a radius' });
  }
  if (tool.trap && WIELDED.some((key) => tool[key])) {
    const message = 'a trap only acts on those it catches, so this tool must be used by hand';
    context.addIssue({ code: 'custom', path: ['trap'], message });
  }
});

function times(dice: string, count: number): string {
  return /^1d\d+$/.test(dice) ? `${count}${dice.slice(1)}` : Array(count).fill(dice).join(' + ');
}

/** The dice for `count` of a tool in this character's hands; undefined if it does no damage. */
export function damageDice(tool: Tool, sheet: Sheet, count = 1): string | undefined {
  const base = tool.base && (tool.base === 'level' ? levelDie(sheet) : sheet.bodyDamage);
  const parts = [base, tool.damage].filter((part) => part !== undefined);
  return parts.length ? parts.map((part) => times(`${part}`, count)).join(' + ') : undefined;
}
