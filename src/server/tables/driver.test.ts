import { expect, onTestFinished, test, vi } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { Driver } from './driver.ts';

test.each([
  { quickTurns: false, pause: 900 },
  { quickTurns: true, pause: 300 },
])('the next move waits until a roll has been read: %j', ({ quickTurns, pause }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const scripted = new Scripted(rulesetFor('naruto-wars'), { characters: { gon: { side: 'foes' }, aki: {} } });
  scripted.do({ type: 'configure', quickTurns });
  scripted.do({ type: 'start-combat', order: ['gon', 'aki'] });
  scripted.do({ type: 'play-on', until: 'turn' });
  const playNext = vi.fn(() => new Promise(() => {}));
  const host = { limits: { paceMs: 900, movesUnasked: 10 } };
  const driver = new Driver({ table: scripted.table, host, isWatched: true, playNext });

  driver.notice({ told: [{ kind: 'action', to: ['gm'], lines: [{ roll: {} }] }] }, 'table');
  vi.advanceTimersByTime(pause - 1);
  expect(playNext).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(playNext).toHaveBeenCalledOnce();
});
