// A road between crags, shut by a barrier, with the toll post's camp behind it.
import type { Cell } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import { alongWalls, light, putNear, STORES, scatter, type Thing, WALL_HEIGHT, WOODS } from '../parts/land.ts';
import { nameFrom } from '../parts/names.ts';
import { patrol, pave, post } from '../parts/paths.ts';
import { gate, wallIn } from '../parts/ways.ts';
import { LOCK_UP, lookout, outbuildings } from '../parts/yard.ts';
import type { Draft, DraftWay } from '../site/draft.ts';
import { cellsOf, EAST, lineThrough, SOUTH, step } from '../site/shapes.ts';
import { needed, Site, type Surface } from '../site/site.ts';

const CRAG: Surface = { look: 'crag', level: 4, built: true };

/** Cuts a way through the crag along a line, and gives its cells. */
function cutThrough(site: Site, points: Cell[], surface: Surface): Cell[] {
  const cells = lineThrough(...points).filter((cell) => site.tile(cell).level === CRAG.level);
  site.paint(cells, { level: 0, kept: true, ...surface });
  return cells;
}

/** A way round the barrier, which leaves the road below it at one side and comes out in the camp. */
function bypass(site: Site, kind: 'ledge' | 'water' | 'gap', x: number, road: number, barrier: number): DraftWay {
  const { chance } = site;
  const [low, high] = [barrier + chance.between(2, 3), chance.between(7, barrier - 5)];
  const [jog, nearer] = [chance.between(high + 2, barrier - 1), x + (x < road ? 1 : -1)];
  const points: Cell[] = [
    [road, low],
    [nearer, low],
    [nearer, jog],
    [x, jog],
    [x, high],
    [site.width >> 1, high],
  ];
  const surfaces = {
    ledge: { look: 'stone', level: WALL_HEIGHT },
    water: { wet: true },
    gap: { look: 'earth' },
  } as const;
  const cells = cutThrough(site, points, surfaces[kind]);
  const [outside, inside] = [needed(cells[0], 'a bypass'), cells.at(-1) as Cell];
  const inwards: Cell = [x < road ? 1 : -1, 0];
  for (const end of [outside, inside]) {
    if (kind === 'ledge') site.paint([end], { level: 1 });
    if (kind === 'water')
      site.paint(
        cellsOf([end[0] + (x < road ? 1 : -2), end[1], 2, 2]).filter((cell) => site.isSpare(cell)),
        { wet: true },
      );
    site.claim(step(end, inwards));
  }
  const words = {
    ledge: 'A goat track climbs the crag, passes above the barrier, and comes down inside the camp.',
    water: 'A stream has cut a gully round the barrier. It is cold, and comes out where the camp draws its water.',
    gap: 'A cleft in the crag, one body wide, leads round the barrier to the back of the camp.',
  };
  return { kind, words: words[kind], outside: site.claim(outside), inside: site.claim(inside) };
}

export function pass(chance: Chance<string>): Draft {
  const [width, height] = [chance.between(26, 29), chance.between(30, 33)];
  const site = new Site(chance, width, height, chance.pick(['snow', 'snow', 'grass']));
  const barrier = chance.between(19, 21);
  const [road, north] = [chance.between(11, width - 12), chance.between(8, width - 10)];
  const bend = height - 4;
  const open = { look: site.ground, level: 0, built: false };
  site.paint(cellsOf(site.bounds), CRAG);
  for (let y = 0; y < height; y += 2) {
    const isCamp = y >= 4 && y < barrier - 3;
    const [centre, half] = y < 4 ? [north, 2 + y] : [road, y <= barrier + 1 ? 5 : 4];
    const left = isCamp ? chance.between(3, 5) : Math.max(4, centre - half - chance.between(0, 1));
    const right = isCamp ? width - chance.between(3, 5) : Math.min(width - 4, centre + half + chance.between(1, 2));
    if (y < bend + 2) site.paint(cellsOf([left, y, right - left, 2]), open);
  }
  site.paint(cellsOf([0, bend - 1, road, 4]), open);
  const isInside = ([, y]: Cell): boolean => y <= barrier;
  const isCamp = (cell: Cell): boolean => isInside(cell) && site.tile(cell).look !== 'crag';
  wallIn(site, isInside);
  const ways = [gate(site, [road, barrier], 'earth', 'The barrier gate opens to whoever has a pass, or a good story.')];
  const turn = chance.between(3, barrier - 6);
  const line = lineThrough([0, bend], [road, bend], [road, turn], [north, turn], [north, 0]);
  pave(
    site,
    line.flatMap((cell) => cellsOf([...cell, 2, 2])),
    'earth',
  );
  const sides = chance.shuffled([1, width - 2]) as [number, number];
  ways.push(
    bypass(site, 'ledge', sides[0], road, barrier),
    bypass(site, chance.pick(['water', 'gap']), sides[1], road, barrier),
  );

  const middle: Cell = [road, barrier >> 1];
  const [office] = outbuildings(site, isCamp, middle, 'earth', [
    {
      size: [chance.between(7, 9), chance.between(4, 6)],
      rooms: ['office', chance.pick(['strongroom', 'archive'])],
      locked: true,
    },
    chance.oneIn(3)
      ? { size: [7, 4], rooms: ['guardroom', 'barracks'] }
      : { size: [chance.between(4, 6), 4], rooms: ['barracks'] },
    { size: [4, chance.between(3, 4)], rooms: ['magazine'] },
    LOCK_UP,
    { size: [4, 3], rooms: [chance.pick(['kitchen', 'armoury', 'smithy'])], optional: true },
  ]);
  lookout(site, isCamp);
  post(site, step([road, barrier - 1], EAST, 2), SOUTH);
  patrol(site, [north, 3], [road, barrier - 3]);
  light(site, [road, turn], 'brazier');
  putNear(site, [road - 2, bend - 1], ['statue', 1, 1]);
  const wilds: Thing[] = [...WOODS.pines, ['rock', 2, 2]];
  scatter(site, (cell) => isCamp(cell) && site.isSpare(cell), 14, [
    ['tent', 2, 2],
    ['tent', 3, 2],
    ['cart', 2, 1],
    ['pine', 2, 2],
    ['rack', 2, 1],
  ]);
  scatter(site, alongWalls(site, isCamp), 14, [...STORES, ['rock', 1, 1]]);
  scatter(site, (cell) => !isInside(cell) && site.isSpare(cell), 22, wilds);
  scatter(site, (cell) => site.tile(cell).look === 'crag', 60, wilds);
  return {
    name: nameFrom(chance, ['Pass', 'Barrier', 'Gap', 'Saddle']),
    description: `The road climbs ${site.ground === 'snow' ? 'through the snow ' : ''}between crags. Round the next bend a timber barrier shuts it from side to side, and smoke rises behind.`,
    site,
    isInside,
    arrival: [1, bend],
    exit: { at: [north, 0], words: 'the road down the far side' },
    defend: { at: [road + 1, barrier - 1], words: 'the barrier' },
    ways,
    goal: needed(office, 'an office').deepest,
  };
}
