import type { FloorLook, Ink, SolidLook } from '../../engine/state/written-map.ts';

function choices<Value extends string>(labels: Record<Value, string>): { value: Value; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

export const FLOORS = choices<FloorLook>({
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

export const SOLIDS = choices<SolidLook>({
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

export const INKS = choices<Ink>({ black: 'Ink', red: 'Red', blue: 'Blue', green: 'Green' });

export const DOORS = choices({ closed: 'Closed', open: 'Open', locked: 'Locked', secret: 'Secret' });
