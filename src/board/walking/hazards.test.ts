import { expect, it } from 'vitest';
import { findPathRound, OPEN_PLAIN, reachableRound } from '../index.ts';

it('prices each place in reach as the way round a hazard does', () => {
  const [from, options, hazards] = [[-1, 0], { diagonals: 'one' }, [{ at: [2, 0], radius: 2.5 }]];
  const reached = reachableRound(OPEN_PLAIN, from, 6, { ...options, furthest: 12 }, hazards);
  expect(reached.some(({ cost }) => cost > 6)).toBe(true);
  for (const { cell, cost } of reached) expect(cost).toBe(findPathRound(OPEN_PLAIN, from, cell, options, hazards).cost);
});
