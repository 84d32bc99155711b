// A shrine deep in a wood: on a terrace, on an island, or inside a hedge of bamboo.
import type { Cell, Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { building, veranda } from '../parts/building.ts';
import { findLot, forest, light, putNear, type Region, rounded, scatter, WALL_HEIGHT, WOODS } from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { clearTrail, joinPath, patrolRound, pave, post } from '../parts/paths.ts';
import { quietStretches } from '../parts/ways.ts';
import { keepRound, LOCK_UP, outbuildings, shed } from '../parts/yard.ts';
import type { Draft, DraftWay } from '../site/draft.ts';
import type { Purpose } from '../site/purposes.ts';
import { around, cellsOf, cornersOf, lineThrough, middleOf, SOUTH, sideways, spanning, step } from '../site/shapes.ts';
import { needed, Site, type Surface, type WayKind } from '../site/site.ts';

interface Setting {
  words: string;
  level: number;
  /** How many cells deep its border is. */
  border: number;
  /** The front way through the border, and two others. Each is laid from the inside outwards. */
  ways: { kind: WayKind; words: string; surface?: Surface }[];
}

const SETTINGS = {
  terrace: {
    words: 'on a terrace of old stone',
    level: WALL_HEIGHT,
    border: 1,
    ways: [
      {
        kind: 'gate',
        words: 'The pilgrims’ steps climb the SIDE side, between lanterns.',
        surface: { look: 'stairs', level: 1 },
      },
      {
        kind: 'gap',
        words: 'A slip of earth on the SIDE side makes a ramp that only deer use.',
        surface: { look: 'earth', level: 1 },
      },
      { kind: 'climb', words: 'The SIDE face of the terrace is dark, and rough enough to climb.' },
    ],
  },
  island: {
    words: 'on an island in a still pond',
    level: 0,
    border: 2,
    ways: [
      { kind: 'gate', words: 'The bridge on the SIDE side is lit and watched.', surface: { look: 'wood' } },
      { kind: 'gap', words: 'Fallen logs cross the pond on the SIDE side.', surface: { look: 'logs' } },
      { kind: 'water', words: 'The pond is deep enough on the SIDE side to cross unseen.' },
    ],
  },
  grove: {
    words: 'inside a hedge of bamboo',
    level: 0,
    border: 1,
    ways: [
      {
        kind: 'gate',
        words: 'The pilgrims’ path comes in from the SIDE, between lanterns.',
        surface: { look: 'stone' },
      },
      { kind: 'gap', words: 'A boar has broken through the bamboo on the SIDE side.', surface: { look: 'earth' } },
      { kind: 'water', words: 'A spring runs out through the bamboo on the SIDE side.', surface: { wet: true } },
    ],
  },
} satisfies Record<string, Setting>;

/** A gate of two pillars, astride a path that is two cells wide. */
function torii(site: Site, [x, y]: Cell): void {
  for (const left of [x - 1, x + 2]) site.fill('pillar', [left, y, 1, 1]);
  for (const shift of [0.42, 0.5, 0.58]) site.mark('red', [x - 1.2, y + shift], [x + 3.2, y + shift]);
}

function addSideWays(site: Site, isInside: Region, { border, ways: [, ...others] }: Setting, ways: DraftWay[]): void {
  for (const { kind, words, surface } of others) {
    const { inside, out } = needed(quietStretches(site, isInside, ways)[0], 'another way in');
    const outside = step(inside, out, border + 1);
    site.lay(spanning(step(inside, out), step(inside, out, border)), {
      kept: true,
      wet: site.tile(step(inside, out)).wet && !surface,
      ...surface,
    });
    if (surface?.wet)
      site.paint(
        lineThrough(step(inside, out, -1), step(inside, out, border)).filter(
          (cell) => !site.tile(cell).room && !site.tile(cell).path,
        ),
        { wet: true },
      );
    ways.push({ kind, words, inside: site.claim(inside), outside: site.claim(outside) });
    putNear(site, step(inside, sideways(out)), ['bush', 1, 1]);
  }
}

export function shrine(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(28, 31), chance.between(30, 33)];
  const site = new Site(chance, width, height, chance.oneIn(8) ? 'snow' : 'grass');
  const setting: Setting = chance.pick(Object.values(SETTINGS));
  const margin = setting.border + 2;
  const precinct: Rect = [margin, margin, width - 2 * margin, chance.between(17, 18)];
  const cells = rounded(site, precinct, 3);
  const within = new Set(cells.map((cell) => site.tile(cell)));
  const isInside = (cell: Cell): boolean => within.has(site.tile(cell));
  const border = site.where((cell) => !isInside(cell) && cellsOf(around(cell, setting.border)).some(isInside));
  site.paint(cells, { look: site.ground === 'snow' ? 'snow' : 'sand', level: setting.level });
  if (setting === SETTINGS.island) site.paint(border, { wet: true });

  const front = precinct[1] + precinct[3] - 1;
  const x = chance.between(margin + 6, width - margin - 8);
  const [foot, bend] = [front + setting.border + 1, height - chance.between(3, 4)];
  const [{ words, surface }] = setting.ways as [Setting['ways'][number]];
  site.lay([x, front + 1, 2, setting.border], { ...surface, kept: true, built: true });
  pave(site, [...cellsOf([x, front - 2, 2, 3]), ...cellsOf([x, foot, 2, bend - foot])], 'stone');
  pave(site, cellsOf([0, bend, x + 2, 2]), 'earth');
  pave(site, lineThrough([x + 2, bend + 1], [x + 6, bend + 1], [x + 6, bend - 1], [width - 1, bend - 1]), 'earth');
  for (let y = foot + 1; y < bend; y += 2) torii(site, [x, y]);
  // An outcrop hides the first of the path from the shrine.
  site.paint(rounded(site, [0, bend - 3, 7, 3], 1), { look: 'crag', level: 4, built: true });
  const ways: DraftWay[] = [{ kind: 'gate', words, inside: site.claim([x, front]), outside: site.claim([x, foot]) }];
  for (const left of [x - 1, x + 2]) site.put('lantern', [left, front, 1, 1]);
  post(site, [x + 2, front - 1], SOUTH);

  const hasRoomRound = (cell: Cell): boolean => cornersOf(around(cell, 1)).every(isInside) && cell[1] < front - 5;
  const lot = needed(
    findLot(
      site,
      hasRoomRound,
      [chance.between(9, 11), chance.between(6, 7)],
      (one) => one[1] + Math.abs(middleOf(one)[0] - x) / 2,
    ),
    'a hall',
  );
  const rooms: Purpose[] = ['worship', 'vestry', ...chance.some<Purpose>(['study']), 'sanctuary'];
  const hall = building(site, lot, { rooms, front: SOUTH, locked: true, backDoor: true });
  const whole = veranda(site, lot, SOUTH);
  const door = step(hall.steps[0] as Cell, SOUTH);
  keepRound(site, whole);
  joinPath(site, door, 'stone');
  for (const hand of [-2, 2]) putNear(site, step(door, [hand, 1]), ['statue', 1, 1]);
  outbuildings(site, isInside, [x, front - 4], 'stone', [
    { size: [5, 4], rooms: ['dormitory'] },
    { size: [4, 3], rooms: ['offerings'] },
    LOCK_UP,
  ]);
  addSideWays(site, isInside, setting, ways);
  if (setting === SETTINGS.grove)
    for (const cell of border.filter((one) => site.isSpare(one))) {
      site.fill('bamboo', [...cell, 1, 1]);
    }

  for (const { outside } of ways.slice(1)) clearTrail(site, outside);

  patrolRound(site, whole);
  post(site, door, SOUTH);
  light(site, door);
  const belfry = findLot(site, isInside, [2, 2]);
  if (belfry && site.put('bell', belfry)) site.lay(belfry, { look: 'wood', built: true });
  const graveyard = findLot(site, isInside, [5, 3]) ?? findLot(site, isInside, [3, 3]);
  for (const cell of graveyard ? cellsOf(graveyard) : [])
    if (cell[1] % 2 === (graveyard?.[1] ?? 0) % 2 && !chance.oneIn(5)) site.put('grave', [...cell, 1, 1]);
  shed(site, isInside, 'thatch');
  scatter(site, cells, 26, [
    [site.ground === 'snow' ? 'pine' : 'blossom', 2, 2],
    ['pine', 2, 2],
    ['tree', 3, 3],
    ['rock', 1, 1],
    ['bush', 1, 1],
  ]);
  const wood =
    site.ground === 'snow'
      ? WOODS.pines
      : chance.pick([WOODS.broadleaf, WOODS.pines, [...WOODS.broadleaf, ...WOODS.pines]]);
  site.paint(cellsOf([0, bend - 1, 4, 4]), { kept: true });
  forest(site, (cell) => !isInside(cell), wood);
  return {
    name: nameFrom(chance, ['Shrine', 'Shrine', 'Temple', 'Hermitage']),
    description: `The path bends round a rock and under red gates. Beyond them, among the trees, a shrine stands ${setting.words}.`,
    site,
    isInside,
    arrival: [1, bend],
    exit: { at: [width - 1, bend - 1], words: 'the woodcutters’ track' },
    defend: { at: step(door, SOUTH), words: 'the steps of the hall' },
    ways,
    goal: hall.deepest,
  };
}
