import type { Chance } from '../../../dice/chance.ts';

const EMBLEMS = [
  ...['Heron', 'Wisteria', 'Plum Rain', 'Black Pine', 'Crane', 'Red Maple', 'Firefly', 'Grey Fox', 'Iris', 'Kite'],
  ...['Cold Moon', 'Camellia', 'White Boar', 'Willow', 'Cicada', 'Three Stones', 'Lantern', 'Persimmon', 'Crow'],
  ...['Thunder', 'Long Mist', 'Carp', 'Paulownia', 'Badger', 'First Frost', 'Mulberry', 'Cormorant', 'Old Cedar'],
];

/** Such as "Heron Manor". */
export function nameFrom(chance: Chance<string>, endings: readonly string[]): string {
  return `${chance.pick(EMBLEMS)} ${chance.pick(endings)}`;
}
