// What older copies of the starter pack gain as they are opened.

import { byHand, described, type Revisions } from '../../engine/kit.ts';

const oneBlow = { rounds: 1, endsOn: ['attack'] };

const talents = {
  'committed-blow': described('Keep nothing back.', oneBlow),
  'one-cut': described('Twenty years of practice for this.', oneBlow),
  'find-the-gap': described('All armour is laced somewhere.', oneBlow),
  'a-name-that-opens-doors': byHand('Name a person here who owes the envoy one small favour.', {
    favour: true,
    tags: ['mind'],
  }),
};

const weapons = { blowpipe: described('The dart only carries the poison.', { damageType: 'poison', noise: 0 }) };
const jutsu = { drumbeat: described('The team breathes in time.', { tags: ['mind'] }) };

/** B-2, B-3: the starter pack's prices and advancement, for tables whose copy of it is older than they are. */
const shelves = {
  advancement: {
    practice: { name: 'Skills to practise', raise: ['skills'], picks: 4, most: 3, overLevel: true },
    jutsu: { name: 'A new jutsu', every: 2, learn: 'jutsu', most: 0, overLevel: true },
    ability: { name: 'An ability to raise', from: 4, every: 4, raise: ['abilities'] },
  },
  prices: {
    'field-dressing': { price: 20, bundle: 2 },
    'bitter-tea': { price: 20 },
    'smelling-salts': { price: 16, bundle: 2 },
    'lock-picks': { price: 40 },
    'climbing-claws': { price: 40 },
    'felt-soles': { price: 50 },
    'paint-box': { price: 50 },
    'mail-shirt': { price: 240 },
    kunai: { price: 10 },
    shuriken: { price: 16 },
    'short-blade': { price: 30 },
    'iron-staff': { price: 30 },
    'iron-fan': { price: 40 },
    spear: { price: 30 },
    'short-bow': { price: 80 },
    blowpipe: { price: 60 },
    'long-sword': { price: 140 },
    glaive: { price: 220 },
  },
};

export const revisions: Revisions = {
  shelves,
  // A sheet keeps its talents as `features`.
  entries: { talents, features: talents, jutsu, weapons },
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
