import { expect, onTestFinished, test } from 'vitest';
import { SERVER_LIMITS } from '../base/limits.ts';
import { MissionMaker } from './mission-maker.ts';

test('a mission that waits behind abandoned ones is still made', { timeout: 90_000 }, async () => {
  const maker = new MissionMaker({ ...SERVER_LIMITS, missionNeglectMs: 600, missionMs: 60_000 });
  onTestFinished(() => maker.close());
  const wish = (seed: number) => ({ ruleset: 'naruto-wars', order: { seed, difficulty: 'trivial' as const } });
  // One for each thread that there may be.
  const [, , made] = await Promise.all([maker.making(wish(1)), maker.making(wish(2)), maker.made(wish(3), () => true)]);
  expect(made.briefing.objectives.length).toBeGreaterThan(0);
});
