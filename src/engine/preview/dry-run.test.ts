import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.ts';
import { previewOf } from '../testing/previews.ts';
import { Scripted } from '../testing/scripted.ts';

test.each([
  ['a roll', { type: 'swing', target: 'guard' }, { rolls: true }],
  ['a question and then a roll', { type: 'sneak' }, { rolls: true }],
  ['a question alone', { type: 'cheer' }, {}],
])('a preview knows whether dice are rolled: %s', (_, command, preview) => {
  const { table } = new Scripted(brawl, { characters: { aki: {}, guard: { side: 'foes' } }, live: true });
  expect(previewOf(table, 'gm', { ...command, actor: 'aki' })).toEqual(preview);
});
