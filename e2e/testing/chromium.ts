import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const NO_CHROMIUM = 'Chromium is not on the PATH. Install it, or set CHROMIUM to its path.';

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return process.env.CHROMIUM ?? NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
