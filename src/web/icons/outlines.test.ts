import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { SOURCES } from './sources.ts';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

test('outlines.json holds the icons that are used, and no others', async () => {
  const outlines = Object.entries(SOURCES).map(([name, source]) => {
    const [, outline] = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[source].body) ?? [];
    expect(outline, `${source} is one plain path`).toBeDefined();
    return [name, outline];
  });
  await expect(`${JSON.stringify(Object.fromEntries(outlines), null, 2)}\n`).toMatchFileSnapshot('outlines.json');
});
