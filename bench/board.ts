// What a move costs: the mover's sight and the cells that it can reach next, on a 100 x 100 map with 200 tokens.
// The peer is the same move with sight cast as one `isBlocked` ray to each cell.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  type Board,
  type BoardPlan,
  type Cell,
  CellSet,
  isBlocked,
  makeBoard,
  reachableCells,
  type Segment,
  visibleCells,
} from '../src/board/index.ts';
import { race, report } from './measure.ts';

const SIDE = 100;
const BUDGET = 12;
const FRAME_MS = 16;
const MAX_GROWTH = 12;

const generator = xoroshiro128plus(1);
const upTo = (limit: number): number => uniformInt(generator, 0, limit - 1);
const tokens = Array.from({ length: 200 }, (): Cell => [upTo(SIDE), upTo(SIDE)]);
const occupied = new CellSet(SIDE, SIDE);
for (const [x, y] of tokens) occupied.add(x, y);

const layouts: Record<string, (x: number, y: number) => Segment> = {
  'cell edges': (x, y) => (upTo(2) ? [x, y, x + 1, y] : [x, y, x, y + 1]),
  // These hide little, so most cells need the exact test.
  twigs: (x, y) => [x + 0.1, y + 0.2, x + 0.1 + upTo(10) / 100, y + 0.3],
  'long slants': (x, y) => [x, y, upTo(SIDE * 100) / 100, upTo(SIDE * 100) / 100],
};

function planOf(wallAt: (x: number, y: number) => Segment, count: number): BoardPlan {
  const walls = Array.from({ length: count }, () => wallAt(upTo(SIDE), upTo(SIDE)));
  return { width: SIDE, height: SIDE, walls, doors: walls.slice(0, 50).map((segment) => ({ segment, open: true })) };
}

function castRays(board: Board, from: Cell): CellSet {
  const visible = new CellSet(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) if (!isBlocked(board, from, [x, y])) visible.add(x, y);
  }
  return visible;
}

/** Each call moves the next token. */
function moves(boardOf: () => Board, see = visibleCells): () => unknown {
  let turn = 0;
  return () => {
    const [board, from] = [boardOf(), tokens[turn++ % tokens.length] as Cell];
    return [
      see(board, from),
      reachableCells(board, from, BUDGET, { diagonals: 'one', isBarred: (x, y) => occupied.has(x, y) }),
    ];
  };
}

const results = Object.entries(layouts).map(([name, wallAt]) => {
  const plan = planOf(wallAt, 2000);
  const [board, dense] = [makeBoard(plan), makeBoard(planOf(wallAt, 20_000))];
  const move = moves(() => board);
  return {
    name,
    rays: race(
      move,
      moves(() => board, castRays),
    ),
    growth: race(
      move,
      moves(() => dense),
    ),
    door: race(
      move,
      moves(() => makeBoard(plan)),
    ),
  };
});

report(
  'Sight and reachable cells after a move',
  'A ray to each cell',
  results.map(({ name, rays }) => ({ work: `2,000 ${name}`, target: 1, ...rays })),
);

const verdict = (value: number, unit: string, most: number): string =>
  `${value.toFixed(1)}${unit}, ${value <= most ? 'met' : 'missed'}`;
console.log(
  `\n| Walls | A move (${FRAME_MS} ms) | After a door opens (${FRAME_MS} ms) | Ten times the walls (${MAX_GROWTH}x) |`,
);
console.log('|---|--:|--:|--:|');
for (const { name, growth, door } of results) {
  const times = [growth.ours, door.peer].map((rate) => verdict(1000 / rate, ' ms', FRAME_MS));
  console.log(`| 2,000 ${name} | ${times.join(' | ')} | ${verdict(growth.ours / growth.peer, 'x', MAX_GROWTH)} |`);
}
