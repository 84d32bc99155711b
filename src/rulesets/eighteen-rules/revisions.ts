// What the first starter pack left to the GM, and older copies of it now do by themselves.

import { byHand, described, type Revisions } from '../../engine/kit.ts';

const sticks = byHand('A stuck target cannot walk, but can still be pushed.', {}, { conditions: ['stuck'] });

/** B-3: the starter pack's advancement, for tables whose copy of it is older than that is. */
const shelves = {
  advancement: {
    hardier: { name: 'Hardier', add: { maxHp: 3 }, plus: 'abilities.con' },
    chakra: { name: 'Deeper chakra', add: { maxChakra: 2 } },
    guard: { name: 'A better guard', from: 4, every: 4, add: { ac: 1 } },
    proficiency: { name: 'Surer hands', from: 5, every: 4, add: { proficiency: 1 } },
    chunin: { name: 'Chunin', from: 3, until: 3, rank: 'chunin' },
    jonin: { name: 'Jonin', from: 7, until: 7, rank: 'jonin', add: { techniqueBonus: 1 } },
    kage: { name: 'Kage', from: 11, until: 11, rank: 'kage', add: { techniqueBonus: 1 } },
    technique: { name: 'A new technique', every: 2, learn: 'techniques' },
    ability: { name: 'An ability to raise', from: 3, every: 2, raise: ['abilities'], most: 5 },
    practice: { name: 'A skill to practise', raise: ['skills'], most: 5 },
  },
};

export const revisions: Revisions = {
  shelves,
  conditions: {
    stuck: { name: 'Stuck', description: 'Cannot walk, but can still be pushed.', prevents: 'moving' },
    stunned: {
      name: 'Stunned',
      description: 'Cannot act, move or react.',
      prevents: ['acting', 'moving', 'reactions'],
    },
    distracted: {
      name: 'Distracted',
      description: 'Attacks with one stack of disadvantage.',
      bonus: { 'attack-advantage': -1 },
    },
  },
  entries: {
    techniques: {
      'called-from-home': byHand(
        'A distracted target attacks with one stack of disadvantage.',
        {},
        { conditions: ['distracted'] },
      ),
      'amber-bead': sticks,
      'amber-tide': sticks,
    },
    // Not the coat, the mail shirt or the ink: a GM may have added their points by hand, which would then count twice.
    items: {
      rope: described('Advantage on a climb.', {
        description: 'Once it is thrown, advantage on Athletics for the scene.',
        works: 'repeatedly',
        bonus: { 'athletics-advantage': 1 },
      }),
      'white-cloak': described('Advantage on Stealth in snow.', {
        description: 'Advantage on Stealth.',
        bonus: { 'stealth-advantage': 1 },
      }),
      'plum-wine': described('Advantage on one Persuasion.', {
        description: 'Once it is poured, advantage on Persuasion for the scene.',
        works: 'once',
        bonus: { 'persuasion-advantage': 1 },
      }),
      salve: described('Heals 6 once, as a minor action.', { heal: 6, action: 'minor' }),
      'pine-tea': described('Gives 4 chakra once, outside combat.', { restore: 4, outOfCombat: true }),
      'seal-rings': byHand('Turn on one-handed seals.', { bonus: { 'one-handed-seals': 1 } }),
    },
  },
};
