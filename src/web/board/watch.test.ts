import { expect, test } from 'vitest';
import { type Cell, CellSet, makeBoard, type Surroundings } from '../../board/index.ts';
import { dangerOf, type Watcher, watchersOf } from './watch.ts';

const board = makeBoard({ width: 9, height: 3, walls: [], solids: [[3, 1, 1, 1]] });
const lighting = { ambient: 'day', lamps: [], dimReach: 2 } as const;
const DAY: Surroundings = { board, lighting, darkSight: 3, diagonals: 'one' };
const NIGHT: Surroundings = { ...DAY, lighting: { ...lighting, ambient: 'night' } };

const guard = (name: string, at: Cell, facing: Watcher['facing']): Watcher => ({
  id: name,
  name,
  side: 'foes',
  health: 'unhurt',
  conditions: [],
  at,
  facing,
});
const [west, east] = [guard('West', [1, 1], 'east'), guard('East', [8, 1], 'west')];

test('a cell is marked as cover only if it shelters from everyone who sees it', () => {
  expect(dangerOf(DAY, [west]).cover).toContainEqual([4, 1]);
  expect(dangerOf(DAY, [west, east]).cover).not.toContainEqual([4, 1]);
});

test("one guard's flank is not drawn where another watches, and nothing is drawn in the unexplored", () => {
  expect(dangerOf(DAY, [west]).flank).toEqual([
    [1, 0],
    [1, 2],
  ]);
  expect(dangerOf(DAY, [west, east]).flank).not.toContainEqual([1, 0]);
  const explored = new CellSet(9, 3);
  explored.add(5, 1);
  expect(dangerOf(DAY, [west], explored)).toEqual({ watched: [[5, 1]], flank: [], cover: [] });
});

test('those who watch a cell are named with their steps', () => {
  const alerted = { ...west, conditions: ['alerted'] };
  expect(watchersOf(NIGHT, [alerted, east], { at: [4, 1] })).toEqual(['West (darkness, cover, alerted watcher)']);
});
