// What the first starter pack left to the GM, and older copies of it now do by themselves.

import type { Fields, Revision, Revisions } from '../../engine/kit.ts';
import { shelves } from './filled.ts';

function byHand(manual: string, now: Fields): Revision {
  return { was: { manual }, now: { ...now, manual: null } };
}

function described(description: string, now: Fields): Revision {
  return { was: { description }, now };
}

function giving(condition: string, manual: string): Revision {
  return { was: { manual, conditions: [condition] }, now: { manual: null } };
}

const sticks = giving('stuck', 'A stuck target cannot walk, but can still be pushed.');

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
      'called-from-home': giving('distracted', 'A distracted target attacks with one stack of disadvantage.'),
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
