// What the first starter pack left to the GM, and older copies of it now do by themselves.

import { byHand, described, type Revisions } from '../../engine/kit.ts';

/** B-3: the starter pack's advancement, for tables whose copy of it is older than that is. */
const shelves = {
  advancement: {
    start: { name: 'A sound body', from: 1, until: 1, add: { maxHp: 12 } },
    hardier: { name: 'Hardier', from: 1, add: { maxHp: 1 }, plus: 'stats.con' },
    chakra: { name: 'Deeper chakra', add: { maxCp: 2 } },
    jutsu: { name: 'A new jutsu', every: 2, learn: 'jutsu' },
    stat: { name: 'A stat to raise', from: 3, every: 4, raise: ['stats'], most: 8 },
    practice: { name: 'Skills to practise', raise: ['skills'], picks: 2, most: 2, overLevel: true },
  },
};

export const revisions: Revisions = {
  shelves,
  entries: {
    jutsu: {
      'pile-driver': described('Both fists at once. Use it on someone next to you.', { range: 5, mostTargets: 1 }),
      'floor-drum': described('One stamp, and the boards jump. Name up to three targets within 15 feet.', {
        range: 15,
        mostTargets: 3,
      }),
      'wick-spit': described('Borrows the flame of the nearest lamp.', { damageType: 'fire' }),
      'kettle-breath': described('A jet of steam at one or two targets who stand together.', {
        description: 'A jet of steam at one or two targets.',
        mostTargets: 2,
        damageType: 'water',
      }),
      'quick-stitch': described("Closes one patient's wound with a thread of chakra.", { mostTargets: 1 }),
      'warm-room': described('Heals every ally within 10 feet.', {
        description: 'Heals every ally you name within 10 feet.',
        range: 10,
      }),
      'next-room': byHand('One listener who fails Listen at DC 15 goes to look, and is no watcher for the next Hide.', {
        mostTargets: 1,
        bonus: { awareness: -10 },
        rounds: 1,
      }),
      'bitter-draw': byHand('Remove poison or a sting from the patient.', { cures: ['poison', 'stung'] }),
    },
  },
  conditions: {
    sneezing: {
      description: '-2 to attack and defense, and no Sneak Attack bonus.',
      bonus: { attack: -2, defense: -2 },
      prevents: ['sneak-attacks'],
    },
    deafened: { description: '-1 to attack and defense.', bonus: { attack: -1, defense: -1 } },
    stung: {
      description: 'Takes 1d4 poison damage as each turn starts.',
      eachTurn: { damage: '1d4', damageType: 'poison' },
    },
    puckered: { description: 'Regains 1d4 CP as each turn starts.', eachTurn: { restore: '1d4' } },
  },
};
