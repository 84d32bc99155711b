import { expect, test } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { offerPlace } from './places.ts';

test('the same place can be made again, even when only an upper floor is left of the first', () => {
  const table = new Scripted(rulesetFor('ninja-vs-samurai'));
  const make = (): string => {
    const { place, commands } = offerPlace(table.table, { kind: 'tower', seed: 3 });
    table.do({ type: 'batch', commands });
    return place.entrance.scene;
  };
  table.do({ type: 'remove-scene', scene: make() });
  expect([make(), make()]).toEqual(['tower-2', 'tower-3']);
});

test('a guard who is in no pack is refused by name', () => {
  const { table } = new Scripted(rulesetFor('eighteen-rules'));
  expect(() => offerPlace(table, { kind: 'pass', seed: 1, guard: 'dragon' })).toThrow(
    expect.objectContaining({ reason: expect.objectContaining({ message: 'guard: there is no enemy "dragon".' }) }),
  );
});
