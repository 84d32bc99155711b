import { expect, test } from 'vitest';
import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { isRoutine, withRoutineFolded } from './routine.ts';

const entry = (...lines: Line[]): Entry => ({ id: '', at: 0, seat: 'gm', by: 'GM', kind: 'action', text: '', lines });
const round: Line = { text: 'A round passes.', kind: 'title', routine: true };
const walk: Line = { text: 'Gon patrols 15 ft.', routine: true };
const wait: Line = { text: 'Aki waits.', routine: true };

test('patrols, waits and passed turns are routine, until anything else comes with them', () => {
  const passed = entry(
    { text: 'Why: nobody is in sight.', kind: 'why', routine: true },
    { text: "Aki's turn", kind: 'turn' },
  );
  expect([entry(round, walk), entry(wait), passed].map(isRoutine)).toEqual([true, true, true]);
  const news: Line[] = [
    { text: 'Gon is suspicious.', rule: 'S-10' },
    { text: 'Round 2', kind: 'round' },
  ];
  for (const line of news) expect(isRoutine(entry(round, walk, line)), line.text).toBe(false);
  expect(isRoutine({ ...entry(wait), kind: 'chat' })).toBe(false);
  expect(isRoutine({ ...entry(walk), undone: true })).toBe(false);
});

test('a run is folded but for its last entry, and is broken by news or by where the reader left off', () => {
  const [a, b, c, d] = [entry(walk), entry(wait), entry(round), entry(round, walk)];
  const news = entry({ text: 'Gon shouts.' });
  expect(withRoutineFolded([news, a, b, c, d, news])).toEqual([news, [a, b, c], d, news]);
  expect(withRoutineFolded([a, b, news, c, d])).toEqual([a, b, news, c, d]);
  expect(withRoutineFolded([a, b, c, d], b)).toEqual([a, b, c, d]);
});
