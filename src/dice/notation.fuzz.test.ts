import fc from 'fast-check';
import { expect, it } from 'vitest';
import { noting, trials } from '../engine/testing/chance.ts';
import { garble } from '../engine/testing/mutation.ts';
import { DiceError, odds, roll } from './index.ts';
import { finiteExpressions, openExpressions, variables } from './testing/expressions.ts';

const PIECES = 'd dF d% 0 1 7 20 . ! !! !p r ro x xo k kh dl cs f min max >= < = + - * / @x floor( [fire] #'.split(' ');

function orDiceError(run) {
  try {
    return run();
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

it('garbled notation gives a DiceError, or a total that its odds allow', () => {
  const seen = { rolled: 0, refused: 0 };
  trials(600, (chance) => {
    const [sound] = fc.sample(chance.pick([finiteExpressions, openExpressions]), { seed: chance.seed, numRuns: 1 });
    const text = garble(chance, sound, PIECES);
    noting(
      () => JSON.stringify(text),
      () => {
        const rolled = orDiceError(() => roll(text, { seed: chance.seed, variables }));
        const chances = orDiceError(() => odds(text, { variables }));
        seen[rolled ? 'rolled' : 'refused']++;
        if (rolled) expect(Number.isFinite(rolled.total)).toBe(true);
        if (chances) expect(Number.isFinite(chances.mean)).toBe(true);
        if (rolled && chances?.cutOff === 0n) expect(chances.weights.has(rolled.total)).toBe(true);
      },
    );
  });
  expect(Math.min(seen.rolled, seen.refused)).toBeGreaterThan(50);
});
