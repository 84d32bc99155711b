// What every browser test starts from. A test makes its own table and its own people, so none depends on another.
import type { Browser } from 'playwright-core';
import { test as base } from 'vitest';
import { launchChromium, TestBrowser } from './browser.ts';
import { startServer, type TestServer } from './server.ts';

interface Fixtures {
  /** Shared by a file's tests. One that stops the server, or needs flags, starts its own with `hosted`. */
  server: TestServer;
  chromium: Browser;
  /** Its people leave when the test ends, and an error on any of their pages fails the test. */
  browser: TestBrowser;
}

export const test = base.extend<Fixtures>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads what a fixture needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'file' },
  ],
  chromium: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const chromium = await launchChromium();
      await use(chromium);
      await chromium.close();
    },
    { scope: 'file' },
  ],
  browser: async ({ chromium, task }, use) => {
    const browser = new TestBrowser(chromium);
    await use(browser);
    if (task.result?.state === 'fail')
      console.error(task.result.errors?.at(-1)?.message, ...(await browser.screens()).map((text) => `\n\n${text}`));
    await browser.close();
  },
});

/** One part of a test that tells a story. A failure says in which part it came. */
export async function step(name: string, play: () => Promise<void>): Promise<void> {
  try {
    await play();
  } catch (cause) {
    throw new Error(`Failed at the step "${name}"`, { cause });
  }
}
