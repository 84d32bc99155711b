// A street of shops and cottages, with a river or a market half way along it, and the headman's walled house.
import type { Cell, Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { building } from '../parts/building.ts';
import { alongWalls, findLot, light, putNear, roof, STORES, scatter, WOODS, woodpile } from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { joinPath, patrol, patrolRound, pave } from '../parts/paths.ts';
import { breach, gate, wallIn } from '../parts/ways.ts';
import { keepRound } from '../parts/yard.ts';
import type { Draft } from '../site/draft.ts';
import type { Purpose } from '../site/purposes.ts';
import { cellsOf, holds, NORTH, SOUTH, step } from '../site/shapes.ts';
import { Site } from '../site/site.ts';

/** One with no rooms is shut, and is only a roof. */
type House = { width: number; rooms: Purpose[] };

/** One side of a stretch of the street. */
interface Row {
  left: number;
  /** The row of cells that the houses' fronts stand on. */
  y: number;
  front: Cell;
  spare: number;
  houses: House[];
}

function shareOut(chance: Chance<string>, rows: Row[]): void {
  const trades: House[] = [
    { width: 4, rooms: ['shop'] },
    { width: 4, rooms: ['smithy'] },
    { width: 4, rooms: ['home'] },
    { width: 5, rooms: ['inn', 'kitchen'] },
  ];
  const vital: House[] = [
    { width: 4, rooms: ['guardroom', 'cell'] },
    { width: chance.between(4, 5), rooms: [chance.pick(['brewery', 'granary'])] },
  ];
  const shut = [4, 5, 4, 3, 3, 3].map((width) => ({ width, rooms: [] }));
  for (const house of [...vital, ...chance.shuffled(trades).slice(0, chance.between(2, 3)), ...shut]) {
    const row = chance.shuffled(rows).find(({ spare }) => spare >= house.width);
    if (!row) continue;
    row.houses.push(house);
    row.spare -= house.width + 1;
  }
}

function buildRow(site: Site, { left, y, front, houses }: Row): void {
  const { chance } = site;
  let x = left;
  for (const { width, rooms } of chance.shuffled(houses)) {
    const depth = rooms.length > 1 ? 7 : chance.between(4, 5);
    const rect: Rect = [x, front === SOUTH ? y + 1 - depth : y, width, depth];
    const locked = rooms.includes('cell');
    if (rooms.length > 0) {
      const { steps } = building(site, rect, { rooms, front, locked, backDoor: rooms.length > 1 && !locked });
      if (locked || chance.oneIn(2)) light(site, steps[0] as Cell);
    } else {
      roof(site, rect, chance.pick(['thatch', 'thatch', 'roof']));
      woodpile(site, step([x, y], front, -depth));
    }
    pave(site, cellsOf([x + width, rect[1], 1, depth]), 'earth');
    x += width + 1;
  }
}

export function village(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(32, 34), chance.between(26, 28)];
  const site = new Site(chance, width, height, 'grass');
  const hasRiver = chance.oneIn(2);
  const yardWidth = chance.between(13, 15);
  const yard: Rect = [width - 3 - yardWidth, 3, yardWidth, chance.between(11, 12)];
  const isInside = (cell: Cell): boolean => holds(yard, cell);
  const [joint, east] = [yard[0] - 6, yard[1] + yard[3] + 1];
  const west = hasRiver ? east : east - chance.between(2, 6);
  wallIn(site, isInside);
  site.paint(cellsOf(yard), { look: 'sand' });
  const gateAt: Cell = [yard[0] + chance.between(2, yardWidth - 4), east - 2];
  const ways = [gate(site, gateAt, 'stone', "The headman's gate opens on the street, under the eyes of the watch.")];
  const square: Rect = [joint, west - 1, 6, east - west + 5];
  if (!hasRiver) site.lay(square, { look: 'stone', path: true });
  pave(site, [...cellsOf([0, west, joint + 6, 3]), ...cellsOf([joint, east, width, 3])], 'earth');
  if (hasRiver) {
    let x = joint + 1;
    for (let y = 0; y < height; y += 3) {
      site.paint(cellsOf([x, y, 3, 3]), { wet: true, path: false });
      if (Math.abs(y - east) > 4) x = joint + chance.between(1, 2);
    }
    site.lay([joint + 1, east, 4, 3], { look: 'wood', path: true, kept: true });
  }

  const houseWidth = yardWidth - chance.between(4, 5);
  const lot: Rect = [yard[0] + chance.between(1, yardWidth - houseWidth - 1), yard[1] + 1, houseWidth, 7];
  const rooms: Purpose[] = [
    'hall',
    ...chance.shuffled<Purpose>(['kitchen', 'bedroom', 'study']).slice(0, 2),
    chance.pick(['strongroom', 'archive']),
  ];
  const house = building(site, lot, { rooms, front: SOUTH, locked: true, backDoor: true });
  keepRound(site, lot);
  joinPath(site, house.steps[0] as Cell, 'stone');
  const rows: Row[] = [
    { left: 1, y: west - 1, front: SOUTH, spare: joint - 1, houses: [] },
    { left: 1, y: west + 3, front: NORTH, spare: joint - 1, houses: [] },
    { left: joint + 6, y: east + 3, front: NORTH, spare: width - joint - 7, houses: [] },
  ];
  shareOut(chance, rows);
  for (const row of rows) buildRow(site, row);
  breach(site, isInside, ways, ['roof', 'back-door', chance.pick(['gap', 'water'])], 2);

  patrol(site, [joint + 6, east + 1], [width - 3, east + 1]);
  patrolRound(site, lot);
  const isOutside = (cell: Cell): boolean => !isInside(cell) && !site.tile(cell).path;
  for (const size of [
    [6, 4],
    [5, 3],
    [4, 3],
    [6, 2],
  ] as const) {
    const plot = findLot(site, isOutside, size);
    if (plot && size[0] === 4) roof(site, plot, 'thatch');
    else if (plot) site.lay(plot, { look: 'crops', kept: true });
  }
  if (!hasRiver) putNear(site, [joint + 3, west + 3], ['well', 2, 2]);
  // The sides of the street are for stalls and carts, and its middle for walking.
  const kerb = [
    ...cellsOf([3, west, joint - 3, 1]),
    ...cellsOf([joint + 6, east + 2, width, 1]),
    ...cellsOf([joint + 6, east - 1, width, 1]),
  ];
  site.paint(
    kerb.filter((cell) => !site.tile(cell).claimed),
    { kept: false },
  );
  if (!hasRiver)
    scatter(site, cellsOf(square), 6, [
      ['stall', 2, 1],
      ['stall', 1, 2],
    ]);
  scatter(site, kerb, 10, [
    ['stall', 2, 1],
    ['cart', 2, 1],
    ['barrel', 1, 1],
    ['bales', 1, 1],
  ]);
  light(site, [joint, west]);
  if (hasRiver) scatter(site, (cell) => site.tile(cell).wet === true, 3, [['boat', 1, 3]]);
  const trees = chance.pick([WOODS.broadleaf, WOODS.orchard, WOODS.bamboo]);
  scatter(site, cellsOf(yard), 22, [trees[0], ['bush', 1, 1], ['rock', 1, 1]]);
  scatter(site, alongWalls(site, isOutside), 8, STORES);
  scatter(site, isOutside, 60, trees);
  return {
    name: nameFrom(chance, hasRiver ? ['Bridge', 'Crossing', 'Village'] : ['Market', 'Street', 'Village']),
    description: `One street of shops and cottages runs ${hasRiver ? 'down to a plank bridge' : 'through a paved market'}, and on past the only house with a wall round it.`,
    site,
    isInside,
    arrival: [0, height - 2],
    exit: { at: [width - 1, east + 1], words: 'the far end of the street' },
    defend: { at: [joint + 2, east + 1], words: hasRiver ? 'the bridge' : 'the market' },
    ways,
    goal: house.deepest,
  };
}
