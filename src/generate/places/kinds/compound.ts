// A great house and its outbuildings, behind a wall beside a road.
import type { Cell, Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { building, veranda } from '../parts/building.ts';
import { alongWalls, findLot, garden, light, putNear, STORES, scatter, WOODS } from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { joinPath, patrol, patrolRound, pave, post } from '../parts/paths.ts';
import { breach, gate, wallIn } from '../parts/ways.ts';
import { keepRound, LOCK_UP, lookout, outbuildings, shed } from '../parts/yard.ts';
import type { Draft } from '../site/draft.ts';
import type { Purpose } from '../site/purposes.ts';
import { apart, around, cellsOf, cornersOf, EAST, holds, middleOf, SOUTH, step, WEST } from '../site/shapes.ts';
import { needed, Site } from '../site/site.ts';

export function compound(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(28, 33), chance.between(25, 29)];
  const site = new Site(chance, width, height, chance.oneIn(6) ? 'snow' : 'grass');
  const yard: Rect = [3, 3, width - 6, height - 7];
  const front = yard[1] + yard[3] - 1;
  const bite = chance.pick([0, 0, 4, 5, 6]);
  const notch: Rect = chance.oneIn(2) ? [3, 3, bite, bite] : [3, front + 1 - bite, bite + 1, bite];
  const isInside = (cell: Cell): boolean => holds(yard, cell) && !holds(notch, cell);
  const court = chance.pick(['sand', 'sand', 'earth'] as const);
  site.paint(site.where(isInside), { look: court });
  wallIn(site, isInside);
  pave(site, cellsOf([0, front + 2, width, 2]), 'earth');
  const gateAt: Cell = [chance.between(bite + 6, width - 9), front];
  const ways = [gate(site, gateAt, 'stone', 'The main gate, on the SIDE side, is unbarred but lit and watched.')];

  const hasRoomRound = (cell: Cell): boolean => cornersOf(around(cell, 2)).every(isInside) && cell[1] < front - 5;
  const lot = needed(
    findLot(site, hasRoomRound, [chance.between(11, 14), chance.between(7, 9)], ([, y]) => y),
    'a house',
  );
  const lesser = chance.shuffled<Purpose>(['study', 'bedroom', 'kitchen']).slice(0, chance.between(2, 3));
  const rooms: Purpose[] = ['porch', 'hall', ...lesser, chance.pick(['strongroom', 'archive'])];
  const facing = chance.oneIn(3) ? (middleOf(lot)[0] < gateAt[0] ? EAST : WEST) : SOUTH;
  const house = building(site, lot, { rooms, front: facing, locked: true, backDoor: true });
  const whole = veranda(site, lot, facing);
  const [door] = house.steps as [Cell];
  keepRound(site, whole);
  joinPath(site, step(door, facing), 'stone');
  light(site, step(door, facing));

  const middle: Cell = [middleOf(yard)[0], front - 4];
  const lesserBuildings = outbuildings(site, isInside, middle, 'stone', [
    chance.oneIn(2) ? { size: [7, 4], rooms: ['guardroom', 'barracks'] } : { size: [5, 4], rooms: ['barracks'] },
    { size: [4, 4], rooms: [chance.pick(['granary', 'magazine'])] },
    LOCK_UP,
  ]);
  breach(site, isInside, ways, ['roof', 'water', 'gap', 'back-door'], 2);
  const trees = site.ground === 'snow' ? WOODS.pines : chance.pick(Object.values(WOODS));
  garden(site, isInside, site.ground === 'snow' ? trees : WOODS.orchard);
  if (chance.oneIn(2)) lookout(site, isInside);
  outbuildings(site, isInside, middle, 'stone', [
    { size: [4, 3], rooms: [chance.pick(['tearoom', 'smithy'])], optional: true },
  ]);
  shed(site, isInside, 'roof');

  post(site, step(door, facing), facing);
  patrolRound(site, whole);
  const doorsteps = lesserBuildings.flatMap(({ steps }) => steps).sort((a, b) => apart(b, gateAt) - apart(a, gateAt));
  patrol(site, ...doorsteps.slice(0, 2), step(gateAt, [1, -2]));
  putNear(site, step(gateAt, [chance.pick([-4, 5]), -2]), ['well', 1, 1]);
  scatter(site, alongWalls(site, isInside), 16, [...STORES, ['bush', 1, 1], ['bush', 2, 1], ['cart', 2, 1]]);
  scatter(site, isInside, 14, [trees[0], trees[0], ['rock', 2, 2], ['bush', 2, 1]]);
  scatter(site, (cell) => !isInside(cell), 70, trees);
  return {
    name: nameFrom(chance, ['Manor', 'House', 'Villa', 'Estate']),
    description: `A plastered wall runs beside the road. Over it show the roofs of a great house, and ${court === 'sand' ? 'raked gravel crunches' : 'beaten earth thuds'} under somebody's slow feet.`,
    site,
    isInside,
    arrival: [0, front + 2],
    exit: { at: [width - 1, front + 3], words: 'the far end of the road' },
    defend: { at: step(door, facing, 2), words: 'the court before the house' },
    ways,
    goal: house.deepest,
  };
}
