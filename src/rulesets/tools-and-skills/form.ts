import {
  type Category,
  type Choice,
  type FormField,
  type FormSection,
  manualField,
  titleOf,
} from '../../engine/kit.ts';
import { jutsuSchema, SKILL_NAMES, SKILLS, STATS } from './sheet.ts';
import { STANDARD_TOOLS } from './standard-tools.ts';
import { toolSchema } from './tool.ts';

const choices = (ids: readonly string[]): Choice<string>[] => ids.map((value) => ({ value, label: titleOf(value) }));
const standardTools = choices(Object.keys(STANDARD_TOOLS));

const jutsuFields: FormField[] = [
  { path: 'cp', label: 'CP cost', kind: 'number', min: 0 },
  { path: 'damage', label: 'Damage', help: 'With damage, the jutsu is an attack.', kind: 'dice' },
  { path: 'stat', label: 'Attacks by', kind: 'choice', options: choices(STATS) },
  { path: 'heal', label: 'Healing', kind: 'dice' },
  { path: 'medical', label: 'Medical', help: 'Needs a Heal skill of 1 or more.', kind: 'toggle' },
  { path: 'hideRounds', label: 'Rounds of hiding', help: 'Gives a further Hide action.', kind: 'number', min: 0 },
  manualField,
];

const toolFields: FormField[] = [
  { path: 'price', label: 'Price in tokens', kind: 'number', min: 5 },
  { path: 'bundle', label: 'Bundle', help: 'How many that price buys.', kind: 'number', min: 1 },
  { path: 'limit', label: 'Most carried', kind: 'number', min: 1 },
  {
    path: 'use',
    label: 'Use',
    kind: 'choice',
    options: [
      { value: 'target', label: 'Thrown at one target' },
      { value: 'area', label: 'Thrown at an area' },
      { value: 'give', label: 'Given, with no roll' },
    ],
  },
  { path: 'radius', label: 'Radius in feet', help: 'Leave empty for the Tag Radius.', kind: 'number', min: 0 },
  { path: 'volley', label: 'Most in one throw', kind: 'number', min: 1, max: 10 },
  { path: 'againstBlock', label: 'Bonus against Block', kind: 'number' },
  {
    path: 'base',
    label: 'Base damage',
    kind: 'choice',
    options: [
      { value: 'level', label: "A kunai's die, by level" },
      { value: 'body', label: "The user's body damage" },
    ],
  },
  { path: 'damage', label: 'Damage', help: 'Added to any base damage.', kind: 'dice' },
  { path: 'damageType', label: 'Damage type', kind: 'text' },
  { path: 'addsStr', label: 'Adds Str to damage when thrown by Str', kind: 'toggle' },
  {
    path: 'conditions',
    label: 'Conditions',
    help: 'Smoke, poison, caltrops, chakra-pill, stun-physical and stun-neural need only their names.',
    kind: 'entries',
    noun: 'condition',
    fields: [
      { path: 'penalty', label: 'Penalty to attack and defense', kind: 'number', min: 0 },
      { path: 'noSneakAttack', label: 'No Sneak Attack bonus', kind: 'toggle' },
      { path: 'damage', label: 'Damage each round', kind: 'dice' },
      { path: 'cp', label: 'CP regained each round', kind: 'dice' },
    ],
  },
  { path: 'rounds', label: 'Rounds that they last', kind: 'dice' },
  { path: 'onDie', label: 'Only on an attack die of at least', kind: 'number', min: 1, max: 20 },
  { path: 'carrier', label: 'May be carried by', kind: 'choice', options: standardTools, category: 'tools' },
  { path: 'trap', label: 'Can be set as a trap', kind: 'toggle' },
  { path: 'cover', label: 'Hide bonus as cover', help: 'Leave empty if it gives no cover.', kind: 'number' },
  manualField,
];

export const COMPENDIUM: Record<string, Category> = {
  tools: { label: 'Custom tools', noun: 'tool', schema: toolSchema, fields: toolFields, sheetField: 'tools' },
  jutsu: { label: 'Jutsu', noun: 'jutsu', schema: jutsuSchema, fields: jutsuFields, sheetField: 'jutsu' },
};

function preset(label: string, group: string, names: readonly string[], values: number[]): Preset {
  return { label, sheet: { [group]: Object.fromEntries(names.map((name, index) => [name, values[index]])) } };
}

type Preset = NonNullable<FormSection['presets']>[number];

export const FORM: FormSection[] = [
  {
    title: 'Stats',
    help: 'Each is a bonus on a d20. Dex throws and dodges, Str strikes and blocks, Wis or Int sets traps.',
    fields: STATS.map((stat) => ({
      path: `stats.${stat}`,
      label: titleOf(stat),
      kind: 'number',
      quick: stat === 'str' || stat === 'dex',
    })),
    presets: [
      preset('Thrower', 'stats', STATS, [0, 3, 1, 1, 1, 0]),
      preset('Brawler', 'stats', STATS, [3, 1, 2, 0, 0, 0]),
      preset('Tactician', 'stats', STATS, [0, 1, 0, 3, 2, 0]),
    ],
  },
  {
    title: 'Skills',
    help: 'Anyone can try any skill. Medical jutsu need Heal 1 or more.',
    fields: SKILLS.map((skill) => ({
      path: `skills.${skill}`,
      label: SKILL_NAMES[skill],
      kind: 'number',
      quick: skill === 'spot' || skill === 'listen',
    })),
    presets: [
      preset('Infiltrator', 'skills', SKILLS, [0, 0, 0, 1, 1, 3, 3]),
      preset('Trapper', 'skills', SKILLS, [0, 0, 4, 2, 0, 1, 1]),
      preset('Medic', 'skills', SKILLS, [4, 2, 0, 1, 1, 0, 0]),
    ],
  },
  {
    title: 'Body and chakra',
    fields: [
      { path: 'level', label: 'Level', help: 'Thrown blades grow at 21 and 31.', kind: 'number', min: 1, max: 40 },
      { path: 'cp', label: 'CP', help: 'Chakra points, which jutsu cost.', kind: 'number', min: 0 },
      { path: 'maxCp', label: 'Most CP', kind: 'number', min: 0 },
      { path: 'bodyDamage', label: 'Body damage', help: 'An unarmed strike.', kind: 'dice' },
      { path: 'speed', label: 'Speed', help: 'Feet a turn.', kind: 'number', min: 0 },
    ],
  },
  {
    title: 'Jutsu',
    fields: [{ path: 'jutsu', label: 'Jutsu', kind: 'entries', noun: 'jutsu', fields: jutsuFields, category: 'jutsu' }],
  },
  {
    title: 'Bag and tokens',
    help: 'Everyone starts with the basic bag and 25 tokens, to spend in the shop.',
    later: true,
    fields: [
      { path: 'tools', label: 'Tools', kind: 'counts', suggestions: standardTools },
      { path: 'starterTokens', label: 'Starting tokens', kind: 'number', min: 0 },
      { path: 'tokens', label: 'Earned tokens', kind: 'number', min: 0 },
    ],
  },
];
