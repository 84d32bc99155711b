// What the first starter pack left to the GM, and older copies of it now do by themselves.

import type { Revisions } from '../../engine/kit.ts';
import { shelves } from './filled.ts';

export const revisions: Revisions = {
  shelves,
  entries: {
    jutsu: {
      'pile-driver': {
        was: { description: 'Both fists at once. Use it on someone next to you.' },
        now: { range: 5, mostTargets: 1 },
      },
      'floor-drum': {
        was: { description: 'One stamp, and the boards jump. Name up to three targets within 15 feet.' },
        now: { range: 15, mostTargets: 3 },
      },
      'wick-spit': { was: { description: 'Borrows the flame of the nearest lamp.' }, now: { damageType: 'fire' } },
      'kettle-breath': {
        was: { description: 'A jet of steam at one or two targets who stand together.' },
        now: { description: 'A jet of steam at one or two targets.', mostTargets: 2, damageType: 'water' },
      },
      'quick-stitch': {
        was: { description: "Closes one patient's wound with a thread of chakra." },
        now: { mostTargets: 1 },
      },
      'warm-room': {
        was: { description: 'Heals every ally within 10 feet.' },
        now: { description: 'Heals every ally you name within 10 feet.', range: 10 },
      },
      'next-room': {
        was: { manual: 'One listener who fails Listen at DC 15 goes to look, and is no watcher for the next Hide.' },
        now: { manual: null, mostTargets: 1, bonus: { awareness: -10 }, rounds: 1 },
      },
      'bitter-draw': {
        was: { manual: 'Remove poison or a sting from the patient.' },
        now: { cures: ['poison', 'stung'], manual: null },
      },
    },
  },
  later: {
    jutsu: {
      bathhouse: {
        was: { description: 'Steam blocks sight within 10 feet of a place, for 3 rounds.' },
        now: { element: 'water' },
      },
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
    puckered: { icon: 'fruit', description: 'Regains 1d4 CP as each turn starts.', eachTurn: { restore: '1d4' } },
  },
};
