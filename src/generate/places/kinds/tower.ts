// A keep in a walled yard. Each floor above or below the ground is a scene of its own.
import type { Cell, Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { type Building, building, outerDoor } from '../parts/building.ts';
import {
  alongWalls,
  light,
  putNear,
  type Region,
  roof,
  rounded,
  STORES,
  scatter,
  WOODS,
  woodpile,
} from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { joinPath, patrol, patrolRound, pave, post } from '../parts/paths.ts';
import { breach, gate, wallIn } from '../parts/ways.ts';
import { outbuildings } from '../parts/yard.ts';
import type { Draft, DraftWay, Floor, Link } from '../site/draft.ts';
import type { Purpose } from '../site/purposes.ts';
import {
  apart,
  around,
  cellsOf,
  cornersOf,
  EAST,
  grown,
  holds,
  least,
  middleOf,
  NORTH,
  ringOf,
  SIDES,
  SOUTH,
  sideTowards,
  step,
} from '../site/shapes.ts';
import { needed, Site } from '../site/site.ts';

const EAVES = 2;

type Storey = Building & { site: Site };

/** A flight in the corner of a room, as near as can be to one corner of the keep. */
function flight({ site, rect, rooms }: Storey, corner: number): [Site, Cell] {
  const corners = rooms
    .flatMap((room) => (room.lock ? [] : cornersOf(room.rect)))
    .filter((cell) => !site.tile(cell).claimed);
  const at = needed(
    least(corners, (cell) => apart(cell, cornersOf(rect)[corner % 4] as Cell)),
    'stairs',
  );
  site.lay([...at, 1, 1], { look: 'stairs' });
  return [site, site.claim(at)];
}

function storey(
  chance: Chance<string>,
  [, , width, height]: Rect,
  ground: 'roof' | 'crag',
  rooms: Purpose[],
  locked?: boolean,
): Storey {
  const site = new Site(chance, width + 2 * EAVES, height + 2 * EAVES, ground);
  return { site, ...building(site, [EAVES, EAVES, width, height], { rooms, locked }) };
}

/** A cellar, with a drain that comes out beyond the wall. */
function cellarOf(ground: Storey, mouth: Cell, corner: number): { floor: Floor; links: Link[]; way: DraftWay } {
  const cellar = storey(ground.site.chance, ground.rect, 'crag', ['granary', 'magazine', 'guardroom', 'cell'], true);
  const { site } = cellar;
  const stairs: Link = { name: 'Cellar stairs', from: flight(ground, corner), to: flight(cellar, corner) };
  const grate = outerDoor(site, cellar.rooms.slice(0, 2), SIDES);
  const out = SIDES.find((side) => site.tile(step(grate, side, -1)).room) as Cell;
  const end = site.claim(step(grate, out));
  site.paint(
    site.where((cell) => !site.tile(cell).room),
    { level: 4, built: true },
  );
  site.paint([grate, end], { wet: true, level: 0 });
  ground.site.paint(
    rounded(ground.site, [mouth[0] - 1, mouth[1] - 2, 3, 5], 1).filter((cell) => ground.site.isSpare(cell)),
    { wet: true },
  );
  return {
    floor: { site, id: 'cellar', name: 'cellar', description: 'The air is cold, and somewhere water drips.' },
    links: [stairs, { name: 'Drain', from: [ground.site, ground.site.claim(mouth)], to: [site, end] }],
    way: {
      kind: 'water',
      words: 'A drain runs from a pool outside the wall into the cellar.',
      outside: mouth,
      inside: end,
      floor: site,
    },
  };
}

/** Water all round the wall, but for the causeways to its doors. */
function moat(site: Site, yard: Rect, isInside: Region): void {
  site.paint(
    cellsOf(grown(yard, 1)).filter((cell) => !isInside(cell) && site.isSpare(cell)),
    { wet: true },
  );
}

export function tower(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(25, 31), chance.between(25, 28)];
  const site = new Site(chance, width, height, chance.oneIn(4) ? 'snow' : 'grass');
  const yard: Rect = [3, 2, width - 6, height - 6];
  const front = yard[1] + yard[3] - 1;
  const bite = chance.between(0, 3);
  const corners = cornersOf(yard)
    .slice(chance.pick([0, 2]))
    .map((cell) => around(cell, bite - 1));
  const isInside = (cell: Cell): boolean => holds(yard, cell) && !corners.some((corner) => holds(corner, cell));
  site.paint(site.where(isInside), { look: chance.pick(['earth', 'sand']) });
  wallIn(site, isInside);
  pave(site, cellsOf([0, front + 2, width, 2]), 'earth');
  const gateAt: Cell = [chance.between(8, width - 10), front];
  const ways = [gate(site, gateAt, 'stone', 'The SIDE gate leads across the yard to the door of the keep.')];

  const size = [chance.between(9, 12), chance.between(8, 11)] as const;
  const keep: Rect = [chance.between(6, width - 8 - size[0]), chance.between(4, 5), ...size];
  const hasCellar = chance.oneIn(2);
  const rooms: Purpose[] = hasCellar
    ? ['guardroom', 'kitchen', 'armoury']
    : ['guardroom', 'kitchen', 'magazine', 'cell'];
  site.paint(ringOf(keep), { look: 'stone', kept: true });
  const ground = {
    site,
    ...building(site, keep, { rooms, front: SOUTH, locked: !hasCellar, backDoor: chance.oneIn(2) }),
  };
  const [door] = ground.steps as [Cell];
  joinPath(site, door, 'stone');
  const middle = storey(chance, keep, 'roof', [
    'barracks',
    ...chance.shuffled<Purpose>(['study', 'bedroom', 'archive', 'tearoom']).slice(0, 3),
  ]);
  const top = storey(chance, grown(keep, -0.5), 'roof', ['hall', 'bedroom', 'strongroom'], true);
  top.site.paint(ringOf(top.rect), { look: 'wood' });
  outerDoor(top.site, top.rooms.slice(0, 1), SIDES);
  const corner = chance.between(0, 3);
  const links: Link[] = [
    { name: 'Stairs', from: flight(ground, corner), to: flight(middle, corner) },
    { name: 'Stairs', from: flight(middle, corner + 2), to: flight(top, corner + 2) },
  ];
  const floors: Floor[] = [
    {
      site: middle.site,
      id: 'upstairs',
      name: 'upper floor',
      description: 'The boards creak. Tiled eaves run all round outside the shutters.',
    },
    {
      site: top.site,
      id: 'top',
      name: 'top floor',
      description: 'The wind is loud up here, and a balcony looks over all the country.',
    },
  ];

  const leanTo: Rect = [keep[0] + keep[2] + 1, keep[1] + chance.between(1, 4), 2, 3];
  roof(site, leanTo, 'roof');
  woodpile(site, [leanTo[0], leanTo[1] + 3]);
  const [ridge, eaves]: [Cell, Cell] = [
    site.claim([leanTo[0], leanTo[1] + 1]),
    [middle.site.width - 1, leanTo[1] + 1 - keep[1] + EAVES],
  ];
  outerDoor(middle.site, middle.rooms, [EAST, NORTH]);
  links.push({ name: 'Rain chain', from: [site, ridge], to: [middle.site, middle.site.claim(eaves)] });
  if (hasCellar) {
    const cellar = cellarOf(ground, [1, chance.between(6, front - 5)], corner + 1);
    floors.push(cellar.floor);
    links.push(...cellar.links);
    ways.push(cellar.way);
  }
  breach(site, isInside, ways, ['gap', 'back-door'], 1);
  const words =
    'In the yard, a rain chain hangs from the eaves to the roof of a shed. It leads to a shutter on the upper floor.';
  ways.push({ kind: 'roof', words, outside: ridge, inside: eaves, floor: middle.site });

  outbuildings(site, isInside, middleOf(yard), 'stone', [
    { size: [4, 3], rooms: [chance.pick(['smithy', 'granary'])], optional: true },
    { size: [4, 4], rooms: [chance.pick(['tearoom', 'home'])], optional: true },
  ]);
  if (!hasCellar && !chance.oneIn(3)) moat(site, yard, isInside);
  const landing = links[1]?.from[1] as Cell;
  post(middle.site, landing, sideTowards(landing, middleOf(middle.rect)));
  post(site, step(door, SOUTH), SOUTH);
  light(site, step(door, SOUTH), 'brazier');
  patrolRound(site, keep);
  patrol(top.site, ...cornersOf(grown(top.rect, 1)));
  putNear(site, step(gateAt, [chance.pick([-3, 4]), -2]), ['well', 1, 1]);
  scatter(site, alongWalls(site, isInside), 18, [...STORES, ['rack', 2, 1], ['cart', 2, 1], ['bush', 1, 1]]);
  scatter(site, isInside, 12, [
    ['pine', 2, 2],
    ['tent', 2, 2],
  ]);
  scatter(
    site,
    (cell) => !isInside(cell),
    70,
    site.ground === 'snow' ? WOODS.pines : chance.pick(Object.values(WOODS)),
  );
  return {
    name: nameFrom(chance, ['Keep', 'Tower', 'Watch', 'Turret']),
    description: 'Three tiled storeys rise from a walled yard, and a balcony runs round the topmost.',
    site,
    floors,
    links,
    isInside,
    arrival: [0, front + 2],
    exit: { at: [width - 1, front + 3], words: 'the far end of the road' },
    defend: { at: step(door, SOUTH), words: 'the door of the keep' },
    ways,
    goal: top.deepest,
  };
}
