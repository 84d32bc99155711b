import { type Category, counted, describeTechnique, describeTraits, formOf } from '../../engine/kit.ts';
import {
  ABILITY_NAMES,
  type Art,
  classSchema,
  featureSchema,
  gearSchema,
  jutsuSchema,
  readArt,
  SAVE_NAMES,
  SKILLS,
  skillSchema,
  TERMS,
  weaponSchema,
} from './entries.ts';

function describeArt(entry: Art): string[] {
  const { actionPoint, attack, save, half, abilityDamage: sap, energyDrain, favour, tags } = entry;
  return [
    ...(actionPoint ? ['Costs an action point.'] : []),
    ...describeTechnique(readArt(entry), TERMS),
    ...(sap ? [`${sap.drain ? 'Drains' : 'Damages'} ${ABILITY_NAMES[sap.ability]} by ${sap.amount}.`] : []),
    ...(energyDrain ? [`Gives ${counted(energyDrain, 'negative level')}.`] : []),
    ...(favour ? ['Its target recognises the user, and has a good opinion.'] : []),
    ...(tags?.includes('mind') ? ['Does nothing to an automaton.'] : []),
    ...(attack ? [`Needs a ${attack} attack roll.`] : []),
    ...(save ? [`A ${SAVE_NAMES[save]} save ${half ? 'halves the damage and avoids the rest' : 'avoids it'}.`] : []),
  ];
}

function describeGear(entry: unknown): string[] {
  const gear = gearSchema.parse(entry);
  if (gear.consumable) return ['Is used up.', ...describeArt(gear)];
  return ['Works while it is carried.', ...describeTraits(gear, TERMS)];
}

export const compendium = {
  classes: {
    label: 'Classes',
    noun: 'class',
    schema: classSchema,
    fields: formOf(classSchema),
  },
  talents: {
    label: 'Talents',
    noun: 'talent',
    schema: featureSchema,
    sheetField: 'features',
    fields: formOf(featureSchema),
    describe: (entry) => describeArt(featureSchema.parse(entry)),
  },
  jutsu: {
    label: 'Jutsu',
    noun: 'jutsu',
    schema: jutsuSchema,
    sheetField: 'jutsu',
    fields: formOf(jutsuSchema),
    describe: (entry) => describeArt(jutsuSchema.parse(entry)),
    patterns: {
      summons: {
        summon: {
          sheet: {
            baseAttack: 3,
            abilities: { str: 16, con: 16 },
            weapons: { unarmed: { name: 'Slam', damage: '2d6', natural: true } },
          },
        },
      },
      stance: { self: true },
      illusion: { save: 'will', tags: ['mind'] },
      blast: { save: 'ref', half: true, range: null, area: 'cone', size: 15 },
    },
  },
  weapons: {
    label: 'Weapons',
    noun: 'weapon',
    schema: weaponSchema,
    sheetField: 'weapons',
    fields: formOf(weaponSchema),
  },
  gear: {
    label: 'Gear',
    noun: 'item',
    schema: gearSchema,
    sheetField: 'gear',
    countField: 'count',
    fields: formOf(gearSchema),
    describe: describeGear,
  },
  skills: {
    label: 'Skills',
    noun: 'skill',
    schema: skillSchema,
    builtIn: Object.keys(SKILLS),
    fields: formOf(skillSchema),
  },
} satisfies Record<string, Category>;
