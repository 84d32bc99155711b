// A crowd of n who each pass or fail alone has 2^n line-ups. A rule that treats each by their own result, and asks of
// the crowd only whether anybody passed, cannot tell those from any other set of line-ups that agrees on two things:
// each one's own chances, and the chance that nobody passes. Such a set can be had with about n members.
import { type Distribution, type Outcome, sumOfWeights } from '../../dice/internal.ts';

/** One member's results, laid end to end. */
type Strip<Result> = Outcome<Result>[];

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

function scaled<Result>(strip: Strip<Result>, factor: bigint): Strip<Result> {
  return factor === 0n ? [] : strip.map(({ value, weight }) => ({ value, weight: weight * factor }));
}

/** `strip` with `piece` let into it, `offset` from its start. */
function spliced<Result>(strip: Strip<Result>, offset: bigint, piece: Strip<Result>): Strip<Result> {
  const before: Strip<Result> = [];
  const after: Strip<Result> = [];
  let left = offset;
  for (const { value, weight } of strip) {
    const part = least(weight, left);
    if (part > 0n) before.push({ value, weight: part });
    if (part < weight) after.push({ value, weight: weight - part });
    left -= part;
  }
  return [...before, ...piece, ...after];
}

/** Lays strips of one length side by side, and reads across them wherever any changes. It uses them up. */
function readAcross<Result>(strips: Strip<Result>[]): Outcome<Result[]>[] {
  const lineUps: Outcome<Result[]>[] = [];
  for (;;) {
    const heads = strips.flatMap((strip) => strip[0] ?? []);
    if (heads.length === 0) return lineUps;
    const weight = heads.map((head) => head.weight).reduce(least);
    lineUps.push({ value: heads.map(({ value }) => value), weight });
    for (const [index, head] of heads.entries()) {
      head.weight -= weight;
      if (head.weight === 0n) strips[index]?.shift();
    }
  }
}

/** Line-ups of one result from each of `crowd`, which is not empty. */
export function lineUpsOf<Result>(
  crowd: readonly Distribution<Result>[],
  passes: (result: Result) => boolean,
): Distribution<Result[]> {
  const members = crowd.map(({ outcomes, denominator }) => ({
    passing: outcomes.filter(({ value }) => passes(value)),
    failing: outcomes.filter(({ value }) => !passes(value)),
    denominator,
  }));
  const whole = members.reduce((product, { denominator }) => product * denominator, 1n);
  const nobody = members.reduce((product, { failing }) => product * sumOfWeights(failing), 1n);
  const whenNobody: Strip<Result>[] = [];
  const whenSomebody: Strip<Result>[] = [];
  let covered = 0n;
  for (const { passing, failing, denominator } of members) {
    const others = whole / denominator;
    const othersFail = nobody && nobody / sumOfWeights(failing);
    whenNobody.push(scaled(failing, othersFail));
    // Each one's passes begin where the last one's ended, so every line-up here has somebody who passes.
    const piece = scaled(passing, others);
    const rest = scaled(failing, others - othersFail);
    whenSomebody.push(spliced(rest, covered, piece));
    covered += sumOfWeights(piece);
  }
  return { outcomes: [...readAcross(whenNobody), ...readAcross(whenSomebody)], denominator: whole };
}
