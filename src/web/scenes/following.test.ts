import { expect, test } from 'vitest';
import { nextScene } from './following.ts';

test('the next scene is not another floor of this one', () => {
  const scenes = { house: { order: 1 }, loft: { order: 2 }, road: { order: 3 } };
  const view = { scenes, table: { scene: 'house' }, me: { scene: 'house' }, order: [], characters: {} };
  const ladder = { ends: [{ scene: 'house', to: { scene: 'loft' } }] };
  expect(nextScene({ ...view, exits: {} })?.id).toBe('loft');
  expect(nextScene({ ...view, exits: { ladder } })?.id).toBe('road');
});
