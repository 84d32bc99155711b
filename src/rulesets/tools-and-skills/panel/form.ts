import { type FormSection, formField, titleOf } from '../../../engine/kit.ts';
import { SKILL_NAMES, SKILLS, STATS, sheetSchema } from '../sheet.ts';
import { STANDARD_TOOLS } from '../standard-tools.ts';

function preset(label: string, group: string, names: readonly string[], values: number[]): Preset {
  return { label, sheet: { [group]: Object.fromEntries(names.map((name, index) => [name, values[index]])) } };
}

type Preset = NonNullable<FormSection['presets']>[number];

export const form: FormSection[] = [
  {
    title: 'Stats',
    help: 'Each is a bonus on a d20. Dex throws and dodges, Str strikes and blocks, Wis or Int sets traps.',
    fields: STATS.map((stat) =>
      formField(sheetSchema, `stats.${stat}`, titleOf(stat), { quick: stat === 'str' || stat === 'dex' }),
    ),
    presets: [
      preset('Thrower', 'stats', STATS, [0, 3, 1, 1, 1, 0]),
      preset('Brawler', 'stats', STATS, [3, 1, 2, 0, 0, 0]),
      preset('Tactician', 'stats', STATS, [0, 1, 0, 3, 2, 0]),
    ],
  },
  {
    title: 'Skills',
    help: 'Anyone can try any skill. Medical jutsu need Heal 1 or more.',
    fields: SKILLS.map((skill) =>
      formField(sheetSchema, `skills.${skill}`, SKILL_NAMES[skill], { quick: skill === 'spot' || skill === 'listen' }),
    ),
    presets: [
      preset('Infiltrator', 'skills', SKILLS, [0, 0, 0, 1, 1, 3, 3]),
      preset('Trapper', 'skills', SKILLS, [0, 0, 4, 2, 0, 1, 1]),
      preset('Medic', 'skills', SKILLS, [4, 2, 0, 1, 1, 0, 0]),
    ],
  },
  {
    title: 'Body and chakra',
    fields: [
      formField(sheetSchema, 'level', 'Level', { help: 'Thrown blades grow at 21 and 31.' }),
      formField(sheetSchema, 'cp', 'CP', { help: 'Chakra points, which jutsu cost.' }),
      formField(sheetSchema, 'maxCp', 'Most CP'),
      formField(sheetSchema, 'bodyDamage', 'Body damage', { help: 'An unarmed strike.' }),
      formField(sheetSchema, 'speed', 'Speed', { help: 'Feet a turn.' }),
    ],
  },
  {
    title: 'Jutsu',
    fields: [formField(sheetSchema, 'jutsu', 'Jutsu', { noun: 'jutsu', category: 'jutsu' })],
  },
  {
    title: 'Nature',
    later: true,
    fields: [
      formField(sheetSchema, 'element', 'Element', { category: 'elements' }),
      formField(sheetSchema, 'resistances', 'Resistances'),
      formField(sheetSchema, 'onStrike.conditions', 'Conditions that a strike gives'),
      formField(sheetSchema, 'onStrike.rounds', 'Rounds that they last'),
    ],
  },
  {
    title: 'Bag and tokens',
    help: 'Everyone starts with the basic bag and 25 tokens, to spend in the shop.',
    later: true,
    fields: [
      formField(sheetSchema, 'tools', 'Tools', { suggestions: Object.keys(STANDARD_TOOLS) }),
      formField(sheetSchema, 'starterTokens', 'Starting tokens'),
      formField(sheetSchema, 'tokens', 'Earned tokens'),
    ],
  },
  {
    title: 'Lying in wait',
    help: 'What finds a character whom the GM hides with no roll. Each is 10 if left empty.',
    later: true,
    fields: [
      formField(sheetSchema, 'foundOn.spot', 'Found on a Spot of'),
      formField(sheetSchema, 'foundOn.listen', 'Found on a Listen of'),
    ],
  },
];
