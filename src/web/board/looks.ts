import type { FloorLook, Ink, SolidLook } from '../../engine/state/written-map.ts';
import { optionsFrom } from '../ui/inputs/options.ts';

export const FLOORS = optionsFrom<FloorLook>({
  plain: 'Paper',
  tatami: 'Tatami',
  wood: 'Wood',
  stone: 'Stone',
  grass: 'Grass',
  earth: 'Earth',
  sand: 'Raked sand',
  snow: 'Snow',
  roof: 'Roof',
  thatch: 'Thatch',
  stairs: 'Stairs',
  logs: 'Logs',
  crops: 'Crops',
  crag: 'Crag',
});

export const SOLIDS = optionsFrom<SolidLook>({
  crate: 'Crate',
  barrel: 'Barrel',
  table: 'Table',
  bed: 'Bed',
  pillar: 'Pillar',
  lantern: 'Lantern',
  well: 'Well',
  bell: 'Bell',
  rock: 'Rock',
  tree: 'Tree',
  bush: 'Bush',
  bamboo: 'Bamboo',
  pine: 'Pine',
  blossom: 'Cherry tree',
  shelf: 'Shelves',
  rack: 'Weapon rack',
  screen: 'Folding screen',
  altar: 'Altar',
  hearth: 'Hearth',
  brazier: 'Brazier',
  bales: 'Rice bales',
  stall: 'Market stall',
  cart: 'Cart',
  boat: 'Boat',
  tent: 'Tent',
  statue: 'Statue',
  grave: 'Grave',
  block: 'Block',
});

export const INKS = optionsFrom<Ink>({ black: 'Ink', red: 'Red', blue: 'Blue', green: 'Green' });

export const DOORS = optionsFrom({ closed: 'Closed', open: 'Open', locked: 'Locked', secret: 'Secret' });
