// What older copies of the starter pack gain as they are opened.

import type { Revision, Revisions } from '../../engine/kit.ts';
import { shelves } from './filled.ts';

function oneBlow(description: string): Revision {
  return { was: { description }, now: { rounds: 1, endsOn: ['attack'] } };
}

const talents = {
  'committed-blow': oneBlow('Keep nothing back.'),
  'one-cut': oneBlow('Twenty years of practice for this.'),
  'find-the-gap': oneBlow('All armour is laced somewhere.'),
  'a-name-that-opens-doors': {
    was: { manual: 'Name a person here who owes the envoy one small favour.' },
    now: { manual: null, favour: true, tags: ['mind'] },
  },
};

const jutsu = { drumbeat: { was: { description: 'The team breathes in time.' }, now: { tags: ['mind'] } } };

export const revisions: Revisions = {
  shelves,
  // A sheet keeps its talents as `features`.
  entries: { talents, features: talents, jutsu },
  conditions: {
    mired: { name: 'Mired', description: 'Cannot move.', prevents: 'moving' },
    snared: {
      name: 'Snared',
      description: 'Cannot move, and has -2 to attacks and Defense.',
      prevents: 'moving',
      bonus: { attack: -2, defense: -2 },
    },
    coughing: { name: 'Coughing', description: 'Has -4 to attacks and Spot.', bonus: { attack: -4, spot: -4 } },
    numbed: { name: 'Numbed', description: 'Has -4 to attacks.', bonus: { attack: -4 } },
    stunned: { name: 'Stunned', description: 'Cannot act.', prevents: 'acting' },
    asleep: { name: 'Asleep', description: 'Cannot act.', prevents: 'acting' },
    lost: {
      name: 'Lost',
      description: 'Cannot move, and has -2 to attacks.',
      prevents: 'moving',
      bonus: { attack: -2 },
    },
    burning: {
      name: 'Burning',
      description: 'Takes 1d4 fire as each turn starts, until a save puts it out.',
      eachTurn: { damage: '1d4', damageType: 'fire' },
      endsOn: ['save'],
    },
    entranced: {
      name: 'Entranced',
      description: 'Cannot act until hurt, or until a save at the end of a turn.',
      prevents: 'acting',
      endsOn: ['damage', 'save'],
    },
  },
};
