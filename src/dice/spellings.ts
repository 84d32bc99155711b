// Modifiers in plain English and in Dice Maiden's letters, put into ours.
import type { Scanner } from './scanner.ts';

const COUNT = String.raw`\d+(?![\p{L}\d])|(?:one|two|three|four)(?!\p{L})`;
const NUMBER_WORDS = ['', 'one', 'two', 'three', 'four'];
const SELECTION = new RegExp(
  `(keep|drop) +(?:the +)?(?:(?:(${COUNT}) +)?(highest|best|lowest|worst)(?!\\p{L})(?: *(${COUNT}))?|(\\d+)(?= *(?:$|[-+*/)},[#])))`,
  'uy',
);
const LETTERS = /(tl|t|ie|ir|f)(?:(\d+)|(?<=ie)(?! *\p{L}{2}|\p{L}))/uy;

function selection([, verb = '', before, end, after, alone]: RegExpExecArray): string {
  const count = before ?? after ?? alone ?? '1';
  const highest = end ? end === 'highest' || end === 'best' : verb === 'keep';
  return `${verb[0]}${highest ? 'h' : 'l'}${NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) : count}`;
}

/** Dice Maiden's numbers are thresholds. `f` is one too, but only beside its `t`. */
function letters([, name, number]: RegExpExecArray, targeted: boolean): string | undefined {
  if (name === 'f') return targeted ? `f<=${number}` : undefined;
  if (name === 'ie') return number ? `!>=${number}` : '!';
  return name === 'ir' ? `r<=${number}` : `cs${name === 't' ? '>=' : '<='}${number}`;
}

/** Takes such a modifier at the cursor, and gives it as we write it. `start` is where the term's modifiers begin. */
export function takeSpelling(scanner: Scanner, start: number): string | undefined {
  const worded = scanner.ahead(SELECTION);
  const found = worded ?? scanner.ahead(LETTERS);
  if (!found) return undefined;
  const targeted = /^[ a-z\d]*?(?<![a-z])tl?\d/.test(scanner.text.slice(start));
  const ours = worded ? selection(worded) : letters(found, targeted);
  if (ours === undefined) return undefined;
  scanner.pastWords ||= scanner.afterSpace();
  scanner.position += found[0].length;
  return ours;
}
