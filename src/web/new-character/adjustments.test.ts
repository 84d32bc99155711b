import { expect, test } from 'vitest';
import { applyPatch } from '../../engine/base/json.ts';
import { joinPatches } from './adjustments.ts';

test('what was set or removed by hand holds over numbers that are filled in again', () => {
  const adjusted = joinPatches({ hp: 30, jutsu: { palm: null } }, { level: 5, jutsu: { wind: { chakra: 1 } } });
  const filled = { hp: 44, level: 5, speed: 30, jutsu: { palm: {}, wind: { name: 'Wind', chakra: 3 } } };
  expect(applyPatch(filled, adjusted)).toEqual({
    hp: 30,
    level: 5,
    speed: 30,
    jutsu: { wind: { name: 'Wind', chakra: 1 } },
  });
});
