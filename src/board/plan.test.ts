import { expect, test } from 'vitest';
import { barredTo, boardPlanOf, canSwimAt, floorsAmong, isWithinReach, makeBoard, type Rect } from './index.ts';

test('a hand reaches the next cell through an open door, but not through a locked one, nor further', () => {
  const boardWith = (state: string) =>
    makeBoard(
      boardPlanOf({ width: 4, height: 1 }, { walls: [], doors: [{ segment: [1, 0, 1, 1], state }], features: [] }),
    );
  expect(isWithinReach(boardWith('open'), { at: [0, 0] }, [[1, 0]])).toBe(true);
  expect(isWithinReach(boardWith('locked'), { at: [0, 0] }, [[1, 0]])).toBe(false);
  expect(isWithinReach(boardWith('open'), { at: [0, 0] }, [[2, 0]])).toBe(false);
});

test('a swimmer is barred by a foe, a bridge, the unexplored and dry land, but not by a friend or a secret floor', () => {
  const pools: Rect[] = [[0, 0, 5, 1]];
  const floors = floorsAmong([
    { kind: 'floor', rect: [2, 0, 1, 1] },
    { kind: 'floor', rect: [3, 0, 1, 1], gmOnly: true },
  ]);
  const isBarred = barredTo('party', {
    sidesAt: (x) => [['party'], ['guards']][x] ?? [],
    explored: { has: (x) => x !== 4 },
  });
  expect([0, 1, 2, 3, 4, 5].filter((x) => isBarred(x, 0) || !canSwimAt([x, 0], pools, floors))).toEqual([1, 2, 4, 5]);
});
