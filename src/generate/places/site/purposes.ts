// What rooms are for, and what stands in them.
import type { FloorLook, SolidLook } from '../../../engine/state/written-map.ts';

/** `back` is the middle of the wall furthest from the door. A long thing lies along its wall. */
export type Standing = 'wall' | 'corner' | 'back' | 'middle';
export type Furniture = readonly [look: SolidLook, length: number, where: Standing];

export interface RoomUse {
  name: string;
  floor: FloorLook;
  /** The most telling first, since a small room takes only the first few. */
  furniture: readonly Furniture[];
  /** Somebody here would keep a key, or something worth a chest. */
  keeps?: true;
  /** Where the guards wait who are not on watch. */
  musters?: true;
  /** Whoever is in charge sits here. */
  seat?: true;
  /** What a saboteur would come for: its first piece of furniture. */
  target?: string;
}

const LAMP: Furniture = ['lantern', 1, 'corner'];
const BRAZIER: Furniture = ['brazier', 1, 'corner'];
const BED: Furniture = ['bed', 2, 'wall'];
const SHELF: Furniture = ['shelf', 2, 'wall'];
const RACK: Furniture = ['rack', 2, 'wall'];
const BARREL: Furniture = ['barrel', 1, 'corner'];
const CRATE: Furniture = ['crate', 1, 'corner'];
const CRATES: Furniture = ['crate', 2, 'wall'];
const BALES: Furniture = ['bales', 2, 'wall'];
const SCREEN: Furniture = ['screen', 2, 'wall'];
const DESK: Furniture = ['table', 2, 'back'];
const TABLE: Furniture = ['table', 1, 'middle'];
const HEARTH: Furniture = ['hearth', 1, 'wall'];

const USES = {
  porch: { name: 'Entry', floor: 'wood', furniture: [LAMP, SCREEN, ['rack', 1, 'wall']] },
  hall: {
    name: 'Great hall',
    floor: 'tatami',
    seat: true,
    furniture: [['screen', 3, 'back'], LAMP, TABLE, LAMP, RACK],
  },
  study: { name: 'Study', floor: 'tatami', keeps: true, furniture: [DESK, SHELF, LAMP, SHELF] },
  bedroom: { name: 'Bedroom', floor: 'tatami', keeps: true, furniture: [BED, SCREEN, ['shelf', 1, 'corner'], BED] },
  kitchen: { name: 'Kitchen', floor: 'earth', furniture: [HEARTH, SHELF, BARREL, TABLE, BALES, BARREL] },
  tearoom: { name: 'Tea room', floor: 'tatami', furniture: [TABLE, BRAZIER, SCREEN] },
  strongroom: { name: 'Strongroom', floor: 'stone', furniture: [['shelf', 2, 'back'], CRATE, CRATE, SHELF, CRATES] },
  archive: { name: 'Archive', floor: 'wood', furniture: [['shelf', 3, 'back'], SHELF, TABLE, SHELF] },
  guardroom: {
    name: 'Guardroom',
    floor: 'wood',
    keeps: true,
    musters: true,
    furniture: [RACK, BRAZIER, TABLE, BARREL],
  },
  barracks: {
    name: 'Barracks',
    floor: 'wood',
    keeps: true,
    musters: true,
    furniture: [BED, BED, RACK, BED, BED, BRAZIER],
  },
  armoury: { name: 'Armoury', floor: 'stone', keeps: true, furniture: [RACK, RACK, CRATE, RACK, CRATES] },
  cell: { name: 'Cell', floor: 'stone', furniture: [['bales', 1, 'corner'], BARREL] },
  granary: {
    name: 'Granary',
    floor: 'wood',
    target: 'the rice bales',
    furniture: [['bales', 3, 'back'], BALES, BARREL, BALES],
  },
  magazine: {
    name: 'Powder store',
    floor: 'stone',
    target: 'the powder kegs',
    furniture: [['barrel', 3, 'back'], CRATE, BARREL, CRATES],
  },
  warehouse: {
    name: 'Warehouse',
    floor: 'wood',
    target: 'the cargo',
    furniture: [['crate', 3, 'back'], BALES, ['crate', 2, 'middle'], BARREL, CRATES, BALES],
  },
  brewery: {
    name: 'Brewery',
    floor: 'stone',
    target: 'the vats',
    furniture: [['barrel', 3, 'back'], BALES, BARREL, HEARTH],
  },
  office: { name: 'Office', floor: 'tatami', keeps: true, seat: true, furniture: [DESK, LAMP, SHELF, SCREEN] },
  inn: {
    name: 'Inn',
    floor: 'wood',
    keeps: true,
    furniture: [['table', 2, 'wall'], LAMP, BARREL, ['table', 2, 'wall'], TABLE],
  },
  shop: { name: 'Shop', floor: 'wood', keeps: true, furniture: [['shelf', 3, 'back'], TABLE, CRATE, SHELF] },
  smithy: { name: 'Smithy', floor: 'earth', furniture: [['hearth', 1, 'back'], ['block', 1, 'middle'], RACK, BARREL] },
  home: { name: 'Cottage', floor: 'wood', furniture: [HEARTH, BED, BARREL, SHELF] },
  worship: {
    name: 'Prayer hall',
    floor: 'wood',
    seat: true,
    furniture: [['altar', 2, 'back'], LAMP, ['statue', 1, 'corner'], LAMP, ['bell', 1, 'wall']],
  },
  sanctuary: { name: 'Sanctuary', floor: 'tatami', furniture: [['altar', 2, 'back'], ['statue', 1, 'corner'], LAMP] },
  vestry: { name: 'Vestry', floor: 'tatami', keeps: true, furniture: [SHELF, SCREEN, CRATE] },
  offerings: {
    name: 'Offerings',
    floor: 'wood',
    target: 'the festival offerings',
    furniture: [['barrel', 2, 'back'], BALES, SHELF],
  },
  dormitory: {
    name: 'Dormitory',
    floor: 'tatami',
    keeps: true,
    musters: true,
    furniture: [BED, BED, BRAZIER, RACK, BED],
  },
  cabin: { name: 'Cabin', floor: 'tatami', furniture: [DESK, BED, LAMP, CRATE] },
} as const satisfies Record<string, RoomUse>;

export type Purpose = keyof typeof USES;
export const PURPOSES: Record<Purpose, RoomUse> = USES;
