import { type Category, describeItem, describeTechnique, formOf } from '../../engine/kit.ts';
import { type Item, itemSchema, readArt, TERMS, techniqueSchema, type Weapon, weaponSchema } from './sheet.ts';

function describeCarrying({ weight, lockPick, breathingTube }: Item | Weapon): string[] {
  return [
    ...(weight ? [`Weighs ${weight}.`] : []),
    ...(lockPick ? ['Serves as a lock pick.'] : []),
    ...(breathingTube ? ['Keeping still under water takes no breath.'] : []),
  ];
}

export const compendium: Record<string, Category> = {
  weapons: {
    label: 'Weapons',
    noun: 'weapon',
    schema: weaponSchema,
    fields: formOf(weaponSchema),
    sheetField: 'weapons',
    describe(entry) {
      const weapon = weaponSchema.parse(entry);
      return [...describeTechnique(weapon, TERMS), ...describeCarrying(weapon)];
    },
  },
  techniques: {
    label: 'Techniques and Mystic Abilities',
    noun: 'technique',
    schema: techniqueSchema,
    fields: formOf(techniqueSchema),
    sheetField: 'techniques',
    describe: (entry) => describeTechnique(readArt(techniqueSchema.parse(entry)), TERMS),
    patterns: {
      // At 10 hit points or fewer, a copy would be out at once.
      clone: { ki: 6, summon: { sheet: { hp: 11 } } },
      substitution: { ki: 6 },
      summons: {
        ki: 10,
        summon: { sheet: { hp: 80, attributes: { strength: 4 }, weapons: { slam: { damage: '3d6', natural: true } } } },
      },
      wall: { ki: 6, barrier: { hp: 40 } },
      mist: { ki: 4 },
      stance: { ki: 2 },
      illusion: { ki: 8, mostTargets: 1 },
      transformation: { ki: 4 },
      blast: { ki: 6, damage: '4d6', mostTargets: 1 },
    },
  },
  items: {
    label: 'Items',
    noun: 'item',
    schema: itemSchema,
    fields: formOf(itemSchema),
    describe(entry) {
      const item = itemSchema.parse(entry);
      return [...describeItem(item), ...describeTechnique(item, TERMS), ...describeCarrying(item)];
    },
  },
};
