// A fenced quay with its warehouses, piers and a ship, and a beach beside it.
import type { Cell, Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { type Building, building } from '../parts/building.ts';
import { alongWalls, findLot, light, roof, STORES, scatter, WOODS } from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { joinPath, patrol, pave, post } from '../parts/paths.ts';
import { breach, gate, wallIn } from '../parts/ways.ts';
import { LOCK_UP, outbuildings, shed } from '../parts/yard.ts';
import type { Draft } from '../site/draft.ts';
import { cellsOf, EAST, NORTH, SOUTH, step, WEST } from '../site/shapes.ts';
import { needed, Site } from '../site/site.ts';

const BEAM = 5;
const CABIN = 4;

/** A ship whose bow points east or west from `deck`, with a cabin at its stern. */
function ship(site: Site, deck: Rect, bow: Cell, locked: boolean): Building {
  const [x, y, length] = deck;
  const planks = { look: 'wood', level: 1 } as const;
  const [stem, way] = bow === EAST ? [x + length, 1] : [x, -1];
  site.lay(deck, planks);
  site.lay([bow === EAST ? stem : stem - 2, y + 1, 2, 3], { ...planks, kept: true });
  site.lay([bow === EAST ? stem + 2 : stem - 3, y + 2, 1, 1], { ...planks, kept: true });
  const rail: Cell[] = [
    [0, 0],
    [2, 1],
    [3, 2],
    [4.2, 2.5],
    [3, 3],
    [2, 4],
    [0, BEAM],
  ];
  site.mark('black', ...rail.map(([along, down]): Cell => [stem + way * along, y + down]));
  const mast = stem - way * 3 - (way > 0 ? 0 : 1);
  site.fill('pillar', [mast, y + 2, 1, 1]);
  site.mark('black', [mast + 0.5, y - 0.6], [mast + 0.5, y + BEAM + 0.6]);
  return building(site, [bow === EAST ? x : x + length - CABIN, y, CABIN, BEAM], {
    rooms: ['cabin'],
    front: bow,
    locked,
  });
}

function pier(site: Site, rect: Rect): void {
  site.lay(rect, { look: 'wood', built: true, kept: true, path: true });
}

export function harbour(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(30, 34), chance.between(26, 28)];
  const site = new Site(chance, width, height, 'grass');
  const [beach, shore, front] = [chance.between(4, 6), chance.between(8, 10), height - 5];
  const isInside = ([x, y]: Cell): boolean => x >= beach && x < width && y <= front;
  const isAshore = (cell: Cell): boolean => isInside(cell) && cell[1] >= shore;
  site.paint(site.where(isAshore), { look: 'earth' });
  site.paint(cellsOf([0, 0, width, shore]), { wet: true });
  for (let x = 0, tide = shore; x < beach; x += 2) {
    site.paint(cellsOf([beach - x - 2, tide, 2, 5]), { look: 'sand', kept: true });
    site.paint(cellsOf([beach - x - 2, 0, 2, tide]), { wet: true });
    tide += chance.between(0, 2);
  }
  wallIn(site, isInside);
  pave(site, cellsOf([0, front + 2, width, 2]), 'earth');
  pave(site, cellsOf([beach, shore, width, 2]), 'stone');
  const gateAt: Cell = [chance.between(beach + 5, width - 8), front];
  const ways = [gate(site, gateAt, 'stone', 'Carts come in by the SIDE gate, where every load is looked at.')];
  pave(site, cellsOf([gateAt[0], shore, 2, front - shore]), 'stone');
  ways.push({
    kind: 'water',
    words: 'The fence stops at the tide line. A swimmer can go round it from the beach, to the quay or the ship.',
    outside: site.claim([beach - 1, shore - 1]),
    inside: site.claim([beach, shore - 1]),
  });

  const isAboard = !chance.oneIn(3);
  const length = chance.between(10, 12);
  const bow = chance.pick([EAST, WEST]);
  const deck: Rect = [chance.between(beach + 4, width - length - 5), chance.between(1, shore - BEAM - 1), length, BEAM];
  const cabin = ship(site, deck, bow, isAboard);
  const plank: Cell = [deck[0] + (bow === EAST ? CABIN + 1 : length - CABIN - 3), deck[1] + BEAM];
  pier(site, [...plank, 2, shore - plank[1]]);
  site.paint(cellsOf([plank[0], plank[1] - 1, 2, 1]), { kept: true });
  for (const x of chance.shuffled(Array.from({ length: width - beach - 4 }, (_, index) => beach + 2 + index))) {
    const long = chance.between(3, 6);
    if (!cellsOf([x - 2, shore - long, 6, long]).every((cell) => site.tile(cell).wet && !site.tile(cell).solid))
      continue;
    pier(site, [x, shore - long, 2, long]);
    site.fill('lantern', [x, shore - long, 1, 1]);
    site.put('boat', [x + 2, shore - long, 1, 3]);
  }

  const size = [isAboard ? 8 : 10, 6] as const;
  const lot = needed(
    findLot(site, isAshore, size, ([, y]) => 3 * Math.abs(y - shore - 3)),
    'a customs house',
  );
  const customs = building(site, lot, {
    rooms: isAboard ? ['office', 'guardroom'] : ['office', 'guardroom', 'strongroom'],
    front: NORTH,
    locked: !isAboard,
    backDoor: true,
  });
  joinPath(site, customs.steps[0] as Cell, 'stone');
  light(site, customs.steps[0] as Cell);
  const middle: Cell = [gateAt[0], shore];
  outbuildings(site, isAshore, middle, 'stone', [{ size: [chance.between(5, 7), 5], rooms: ['warehouse'] }, LOCK_UP]);
  breach(site, isInside, ways, ['roof', 'gap', 'back-door'], 1);
  outbuildings(site, isAshore, middle, 'stone', [
    { size: [4, 4], rooms: [chance.pick(['inn', 'granary', 'shop'])], optional: true },
  ]);
  shed(site, isAshore, 'roof');
  const hut = findLot(site, (cell) => cell[0] < beach - 1, [3, 3]);
  if (hut) roof(site, hut, 'thatch');

  post(site, [plank[0] - 1, shore], SOUTH);
  post(site, step(cabin.steps[0] as Cell, bow, 5), bow);
  const quay = [beach + 2, width - 2].map((x): Cell => [x, shore + 1]);
  patrol(site, ...chance.shuffled(quay));
  light(site, step(cabin.steps[0] as Cell, NORTH));
  const edge = cellsOf([beach + 2, shore, width, 1]).filter(
    (cell) => site.tile(step(cell, NORTH)).wet && !site.tile(cell).claimed,
  );
  site.paint(edge, { kept: false });
  light(site, [plank[0] + 2, shore]);
  scatter(site, edge, 9, STORES);
  scatter(site, cellsOf(deck), 8, STORES);
  scatter(site, alongWalls(site, isAshore), 18, [...STORES, ['cart', 2, 1]]);
  scatter(site, isAshore, 12, [...STORES, ['crate', 2, 2]]);
  scatter(site, cellsOf([0, 0, width, shore]), 7, [
    ['boat', 3, 1],
    ['boat', 1, 3],
    ['boat', 2, 1],
  ]);
  scatter(site, (cell) => !isInside(cell), 45, WOODS.pines);
  return {
    name: nameFrom(chance, ['Harbour', 'Quay', 'Wharf', 'Landing']),
    description:
      'The road smells of tar and low tide. Behind a high fence are warehouses, a customs house and the mast of a ship.',
    site,
    isInside,
    arrival: [0, front + 2],
    exit: { at: [width - 1, front + 3], words: 'the coast road' },
    defend: { at: [plank[0] + 1, shore], words: 'the gangway' },
    ways,
    goal: isAboard ? cabin.deepest : customs.deepest,
  };
}
