import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOfWeights } from '../../dice/internal.ts';
import { lineUpsOf } from './line-ups.ts';

const member = fc
  .array(fc.record({ value: fc.record({ passes: fc.boolean() }), weight: fc.bigInt(1n, 30n) }), {
    minLength: 1,
    maxLength: 4,
  })
  .map((outcomes) => ({ outcomes, denominator: sumOfWeights(outcomes) }));

test("line-ups keep each one's chances and the chance that nobody passes, and are few", () => {
  const property = fc.property(fc.array(member, { minLength: 1, maxLength: 15, size: 'max' }), (crowd) => {
    const { outcomes, denominator } = lineUpsOf(crowd, ({ passes }) => passes);
    const weightOf = (fits) => sumOfWeights(outcomes.filter(({ value }) => fits(value)));
    let [nobody, whole] = [1n, 1n];
    for (const [index, own] of crowd.entries()) {
      for (const { value, weight } of own.outcomes) {
        expect(weightOf((lineUp) => lineUp[index] === value) * own.denominator).toBe(weight * denominator);
      }
      nobody *= sumOfWeights(own.outcomes.filter(({ value }) => !value.passes));
      whole *= own.denominator;
    }
    expect(weightOf((lineUp) => !lineUp.some(({ passes }) => passes)) * whole).toBe(nobody * denominator);
    expect(outcomes.every(({ weight }) => weight > 0n)).toBe(true);
    expect(outcomes.length).toBeLessThanOrEqual(3 * crowd.flatMap((own) => own.outcomes).length);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});
