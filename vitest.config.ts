import { defineConfig } from 'vitest/config';
import { findChromium, NO_CHROMIUM } from './e2e/testing/programs.ts';

const COMMAND_LINE = 'e2e/program/*.test.ts';
const BROWSER = 'e2e/browser/**';

/** These start servers and Chromium, so they run one file at a time. */
const SLOW = {
  testTimeout: 300_000,
  hookTimeout: 120_000,
  fileParallelism: false,
  expect: { poll: { timeout: 30_000 } },
  sequence: { groupOrder: 1 },
};

/** Without Chromium the tests that drive it are left out, except in `.ci/run`, where they then fail. */
function leftOut(): string[] {
  if (findChromium() || process.env.MAKIMONO_TEST_BROWSER) return [];
  console.warn(`${NO_CHROMIUM}\nSkipped: ${BROWSER}`);
  return [BROWSER];
}

export default defineConfig({
  test: {
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      // Loading the engine anew for each file would take longer than the tests. So none may mock a module.
      { test: { name: 'unit', include: ['src/**/*.test.ts'], testTimeout: 120_000, isolate: false } },
      { test: { name: 'program', include: [COMMAND_LINE], testTimeout: 120_000 } },
      { test: { ...SLOW, name: 'slow', include: ['e2e/**/*.test.ts'], exclude: [COMMAND_LINE, BROWSER] } },
      // A page can lose a race that no person would, so these get a second try. Those of faults never do.
      { test: { ...SLOW, name: 'browser', include: [`${BROWSER}/*.test.ts`], exclude: leftOut(), retry: 1 } },
    ],
  },
});
