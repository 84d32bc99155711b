import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const NO_CHROMIUM = 'Chromium is not on the PATH. Install it, or set CHROMIUM to its path.';

/** The first of these that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
}
