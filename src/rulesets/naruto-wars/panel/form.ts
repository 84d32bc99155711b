import { type Fields, type FormField, type FormSection, formField } from '../../../engine/kit.ts';
import { compendium } from '../compendium.ts';
import { ABILITIES, ABILITY_NAMES, DIE_CHOICES, SAVE_NAMES, SAVES, SKILLS } from '../entries.ts';
import { sheetSchema } from '../sheet.ts';

function carried(category: 'weapons' | 'talents' | 'jutsu' | 'gear'): FormField {
  const { sheetField, label, noun } = compendium[category];
  return formField(sheetSchema, sheetField, label, { noun, category });
}

/** A hero starts with the action points of level 1 (NW-21). */
function hero(label: string, scores: number[]): { label: string; sheet: Fields } {
  const abilities = Object.fromEntries(ABILITIES.map((ability, index) => [ability, scores[index]]));
  return { label, sheet: { abilities, actionPoints: 5 } };
}

function trained(label: string, ...skills: string[]): { label: string; sheet: Fields } {
  return { label, sheet: { skills: Object.fromEntries(skills.map((skill) => [skill, 4])) } };
}

export const form: FormSection[] = [
  {
    title: 'Abilities',
    help: '10 is average, and 3 to 18 is human. A new hero can share out 15, 14, 13, 12, 10 and 8.',
    fields: [
      ...ABILITIES.map((ability) =>
        formField(sheetSchema, `abilities.${ability}`, ABILITY_NAMES[ability], {
          quick: ability === 'str' || ability === 'dex',
        }),
      ),
      formField(sheetSchema, 'actionPoints', 'Action points', { help: 'A new hero has 5.' }),
    ],
    presets: [
      hero('Strong', [15, 13, 14, 10, 12, 8]),
      hero('Quick', [12, 15, 13, 10, 14, 8]),
      hero('Clever', [8, 13, 12, 15, 14, 10]),
      hero('Wise', [8, 14, 13, 10, 15, 12]),
      hero('Charming', [8, 14, 10, 13, 12, 15]),
    ],
  },
  {
    title: 'Class and level',
    help: 'A class fills in the hit die, attack, saves, chakra, talents and jutsu, and adds to Defense and reputation.',
    fields: [
      formField(sheetSchema, 'class', 'Class', { category: 'classes' }),
      formField(sheetSchema, 'level', 'Level'),
    ],
  },
  {
    title: 'Skills',
    help: 'A skill adds its ranks and its ability. Four ranks is well trained at level 1; any skill can be tried with none.',
    fields: [formField(sheetSchema, 'skills', 'Skills', { suggestions: Object.keys(SKILLS).sort() })],
    presets: [
      trained('Infiltrator', 'hide', 'move-silently', 'climb', 'disable-device'),
      trained('Scout', 'spot', 'listen', 'survival', 'navigate'),
      trained('Envoy', 'bluff', 'diplomacy', 'disguise', 'sense-motive'),
      trained('Healer', 'treat-injury', 'concentration', 'research', 'search'),
    ],
  },
  {
    title: 'Weapons and gear',
    help: 'Anyone can also strike unarmed, for 1d4.',
    fields: [carried('weapons'), carried('gear'), formField(sheetSchema, 'ryo', 'Ryo', { help: 'Money.' })],
    presets: [
      {
        label: 'Blade and shuriken',
        sheet: {
          weapons: {
            'short-blade': { damage: '1d6', threat: 19 },
            shuriken: { damage: '1d4', kind: 'thrown', range: 30 },
          },
        },
      },
      {
        label: 'Staff and bow',
        sheet: { weapons: { staff: { damage: '1d6' }, bow: { damage: '1d8', kind: 'ranged', range: 100 } } },
      },
    ],
  },
  {
    title: 'Numbers',
    help: 'Type these in for a character with no class.',
    later: true,
    fields: [
      formField(sheetSchema, 'baseAttack', 'Base attack', { quick: true }),
      formField(sheetSchema, 'defenseBonus', 'Defense bonus', { help: 'From class and equipment.', quick: true }),
      ...SAVES.map((save) => formField(sheetSchema, `saves.${save}`, SAVE_NAMES[save])),
      formField(sheetSchema, 'hitDie', 'Hit die', { options: DIE_CHOICES }),
      formField(sheetSchema, 'speed', 'Speed', { help: 'Feet for one move.' }),
      formField(sheetSchema, 'reputation', 'Reputation'),
      formField(sheetSchema, 'element', 'Element', { category: 'elements', help: 'Weak to the one that beats it.' }),
      formField(sheetSchema, 'resistances', 'Resistances'),
    ],
  },
  {
    title: 'Damage and drain',
    help: 'Ability damage is already taken off the scores. Each rest gives back a point of it to each.',
    later: true,
    fields: [
      formField(sheetSchema, 'negativeLevels', 'Negative levels'),
      ...ABILITIES.map((ability) =>
        formField(sheetSchema, `abilityDamage.${ability}`, `${ABILITY_NAMES[ability]} damage`),
      ),
    ],
  },
  {
    title: 'Jutsu and talents',
    later: true,
    fields: [
      formField(sheetSchema, 'chakra', 'Chakra'),
      formField(sheetSchema, 'maxChakra', 'Most chakra'),
      carried('jutsu'),
      carried('talents'),
    ],
  },
];
