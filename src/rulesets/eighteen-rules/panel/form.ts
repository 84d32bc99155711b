import { type FormSection, formField, titled } from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, DAMAGE_TYPES, RANKS, SKILLS, sheetSchema } from '../sheet.ts';

export const form: FormSection[] = [
  {
    title: 'Abilities',
    help: 'Each is a modifier, added to the d20. Wisdom drives Ninjutsu; Power or Dexterity drives Taijutsu and Kenjutsu; Intelligence drives Genjutsu, Medical and Puppets.',
    fields: ABILITIES.map((id) =>
      formField(sheetSchema, `abilities.${id}`, ABILITY_NAMES[id], { quick: id === 'pow' || id === 'dex' }),
    ),
    presets: [
      { label: 'Elementalist', sheet: { abilities: { pow: -1, dex: 2, con: 1, int: 1, wis: 3, cha: 0 } } },
      { label: 'Fighter', sheet: { abilities: { pow: 3, dex: 2, con: 1, int: -1, wis: 1, cha: 0 } } },
      { label: 'Scholar', sheet: { abilities: { pow: -1, dex: 1, con: 0, int: 3, wis: 2, cha: 1 } } },
    ],
  },
  {
    title: 'Training',
    help: "A technique's DC is technique bonus + proficiency + its ability.",
    fields: [
      formField(sheetSchema, 'rank', 'Rank', { options: titled(RANKS), open: true }),
      formField(sheetSchema, 'level', 'Level', { help: '1 if left empty.' }),
      formField(sheetSchema, 'ac', 'AC', { quick: true }),
      formField(sheetSchema, 'techniqueBonus', 'Technique bonus', { quick: true }),
      formField(sheetSchema, 'proficiency', 'Proficiency'),
      formField(sheetSchema, 'chakra', 'Chakra'),
      formField(sheetSchema, 'maxChakra', 'Most chakra', { help: 'Leave empty for the chakra above.' }),
      formField(sheetSchema, 'element', 'Element', { category: 'elements' }),
      formField(sheetSchema, 'speed', 'Speed in feet'),
      formField(sheetSchema, 'skills', 'Skills', { suggestions: Object.keys(SKILLS) }),
    ],
    presets: [
      {
        label: 'Genin',
        sheet: { rank: 'genin', ac: 12, techniqueBonus: 2, proficiency: 2, chakra: 10, maxChakra: 10 },
      },
      {
        label: 'Chunin',
        sheet: { rank: 'chunin', ac: 14, techniqueBonus: 4, proficiency: 3, chakra: 20, maxChakra: 20 },
      },
      {
        label: 'Jonin',
        sheet: { rank: 'jonin', ac: 16, techniqueBonus: 6, proficiency: 4, chakra: 35, maxChakra: 35 },
      },
    ],
  },
  {
    title: 'Techniques',
    help: 'Every school but Taijutsu and Kenjutsu needs both hands free. A reaction technique can meet another in a clash.',
    fields: [
      formField(sheetSchema, 'techniques', 'Techniques', { noun: 'technique', category: 'techniques' }),
      formField(sheetSchema, 'oneHandedSeals', 'One-handed seals', { help: 'One free hand is enough.' }),
    ],
  },
  {
    title: 'Equipment',
    help: 'A weapon must be in hand to be used.',
    fields: [
      formField(sheetSchema, 'weapons', 'Weapons', {
        noun: 'weapon',
        category: 'weapons',
        omit: ['rank', 'price'],
        quick: true,
      }),
      formField(sheetSchema, 'items', 'Items'),
      formField(sheetSchema, 'ryo', 'Ryo'),
    ],
    presets: [
      {
        label: 'Sword in hand',
        quick: true,
        sheet: { weapons: { sword: { damage: '1d8', damageType: 'slashing' } }, holding: ['sword'] },
      },
      {
        label: 'Kunai at the belt',
        sheet: { weapons: { kunai: { damage: '1d4', damageType: 'piercing', ability: 'dex', range: 30 } } },
      },
    ],
  },
  {
    title: 'Death',
    help: 'At 0 hit points a character is down. Only the GM can make them dead.',
    fields: [formField(sheetSchema, 'notToBeKilled', 'Not to be killed', { help: 'The GM sees this mark.' })],
  },
  {
    title: 'In play',
    later: true,
    fields: [
      formField(sheetSchema, 'inspiration', 'Inspiration'),
      formField(sheetSchema, 'holding', 'In hand', { help: 'Up to two. List a two-handed item twice.' }),
      formField(sheetSchema, 'resistances', 'Resistances', {
        suggestions: DAMAGE_TYPES,
        help: 'One stack halves the damage, and two are immunity. -1 is a weakness.',
      }),
    ],
  },
];
