import { type Expression, totalOf } from '../internal.ts';

/** Rolls every way in which the dice can fall, except those rarer than one in `rarest`. */
export function everyRoll(expression: Expression, variables: Record<string, number>, rarest = Infinity) {
  const rolls: { total: number; oneIn: number }[] = [];
  const tooRare = new Error('too rare');
  const path: { face: number; sides: number }[] = [];
  do {
    let drawn = 0;
    let oneIn = 1;
    const source = (sides: number) => {
      if (oneIn > rarest) throw tooRare;
      oneIn *= sides;
      const step = path[drawn] ?? { face: 1, sides };
      path[drawn++] = step;
      return step.face;
    };
    try {
      rolls.push({ total: totalOf(expression, source, variables), oneIn });
    } catch (error) {
      if (error !== tooRare) throw error;
    }
    // Turn the path on, as an odometer does.
    for (let last = path.at(-1); last && ++last.face > last.sides; last = path.at(-1)) path.pop();
  } while (path.length);
  return rolls;
}
