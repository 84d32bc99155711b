import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cellsLitBy,
  cellsPerceivedBy,
  FACINGS,
  isInRuns,
  lightAt,
  makeBoard,
  perceive,
  SCENE_LIGHTS,
} from '../index.ts';
import { allCells, bruteBlocked, cells, plans } from '../testing/brute-force.ts';

const SIDE = 12;
const RUNS = { seed: 18, numRuns: 80 };
const BEARINGS = {
  north: 0,
  'north-east': 45,
  east: 90,
  'south-east': 135,
  south: 180,
  'south-west': 225,
  west: 270,
  'north-west': 315,
};

const lamps = fc.array(fc.record({ at: cells(SIDE), radius: fc.constantFrom(0, 1, 2.5, 5) }), { maxLength: 4 });
const lightings = fc.record({ ambient: fc.constantFrom(...SCENE_LIGHTS, 'night'), lamps, dimReach: fc.nat(3) });
const watchers = fc.record({ at: cells(SIDE), facing: fc.constantFrom(undefined, ...FACINGS) });

const bearing = (from, to) => (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;
/** In degrees, rounded so that an arc's edge is exact. */
const turn = (a, b) => Math.round(Math.abs(((a - b + 900) % 360) - 180) * 1e6) / 1e6;
const apart = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

function bruteLight(plan, { ambient, lamps, dimReach }, cell) {
  const within = (extra) =>
    lamps.some(
      ({ at, radius }) =>
        Math.hypot(at[0] - cell[0], at[1] - cell[1]) <= radius + extra + 1e-9 && !bruteBlocked(plan, at, cell),
    );
  if (ambient === 'day' || within(0)) return 'bright';
  return ambient === 'dusk' || within(dimReach) ? 'dim' : 'dark';
}

function bruteCover(plan, from, cell) {
  const isSolid = ([x, y]) =>
    plan.solids.some(([left, top, w, h]) => x >= left && y >= top && x < left + w && y < top + h);
  const shields = (next) =>
    apart(next, cell) === 1 &&
    apart(next, from) > 0 &&
    turn(bearing(cell, next), bearing(cell, from)) < 45 &&
    !bruteBlocked(plan, cell, next);
  return isSolid(cell) || (apart(from, cell) > 0 && allCells(plan).some((next) => isSolid(next) && shields(next)));
}

function brutePerceive(plan, lighting, { at, facing }, cell) {
  const off = facing && apart(at, cell) > 0 ? turn(bearing(at, cell), BEARINGS[facing]) : 0;
  const light = bruteLight(plan, lighting, cell);
  if (off > 90 || bruteBlocked(plan, at, cell) || (light === 'dark' && apart(at, cell) > 3)) return undefined;
  return { arc: off <= 45 ? 'watched' : 'flank', light, cover: bruteCover(plan, at, cell) };
}

it('lights each cell as brute force does, whether asked by cell or by lamp', () => {
  const holds = fc.property(plans(SIDE, 15), lightings, (plan, lighting) => {
    const board = makeBoard(plan);
    const all = allCells(plan);
    expect(all.map((cell) => lightAt(board, lighting, cell))).toEqual(
      all.map((cell) => bruteLight(plan, lighting, cell)),
    );
    for (const lamp of lighting.lamps) {
      const { bright, dim } = cellsLitBy(board, lamp, lighting.dimReach);
      const alone = { ...lighting, ambient: 'night', lamps: [lamp] };
      expect(all.map((cell) => (isInRuns(bright, cell) ? 'bright' : isInRuns(dim, cell) ? 'dim' : 'dark'))).toEqual(
        all.map((cell) => bruteLight(plan, alone, cell)),
      );
    }
  });
  fc.assert(holds, RUNS);
});

it('perceives as brute force does, whether asked by cell or by watcher', () => {
  const holds = fc.property(plans(SIDE, 15), lightings, watchers, (plan, lighting, watcher) => {
    const around = { board: makeBoard(plan), lighting, darkSight: 3, diagonals: 'one' };
    const all = allCells(plan);
    const expected = all.map((cell) => brutePerceive(plan, lighting, watcher, cell));
    expect(all.map((at) => perceive(around, watcher, { at }))).toEqual(expected);
    const { watched, flank } = cellsPerceivedBy(around, watcher);
    const arcs = all.map(([x, y]) => (watched.has(x, y) ? 'watched' : flank.has(x, y) ? 'flank' : undefined));
    expect(arcs).toEqual(expected.map((one) => one?.arc));
  });
  fc.assert(holds, RUNS);
});

it('passes light through a window and an open door, and not through a shut one', () => {
  const lighting = { ambient: 'night', lamps: [{ at: [0, 0], radius: 3 }], dimReach: 2 };
  const beyond = (plan) =>
    lightAt(makeBoard({ width: 5, height: 1, walls: [[2, 0, 2, 1]], ...plan }), lighting, [3, 0]);
  const door = (open) => ({ doors: [{ segment: [2, 0, 2, 1], open }] });
  expect([{}, { windows: [[2, 0, 2, 1]] }, door(true), door(false)].map(beyond)).toEqual([
    'dark',
    'bright',
    'bright',
    'dark',
  ]);
});

it('gives cover at the edge of a mist, and no sight past it', () => {
  const board = makeBoard({ width: 9, height: 1, walls: [], mists: [[[4, 0, 3, 1]]] });
  const around = { board, lighting: { ambient: 'day', lamps: [], dimReach: 2 }, darkSight: 3, diagonals: 'one' };
  expect([3, 4, 5].map((x) => perceive(around, { at: [0, 0] }, { at: [x, 0] })?.cover)).toEqual([
    false,
    true,
    undefined,
  ]);
});
