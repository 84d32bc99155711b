import type { Kind } from './kinds.ts';
import { newSlot, Records } from './records.ts';

type Source = Records | { readonly records: Records };

/**
 * A function of the records that remembers its answers until a record of one of `kinds` is written. Declare it once, at
 * the top of a file. Each answer is kept under the argument after the records, or else under `keyOf` all of those.
 */
export function memo<Read extends (source: never, ...args: never[]) => unknown>(
  kinds: readonly Kind[],
  read: Read,
  keyOf?: Read extends (source: never, ...args: infer Args) => unknown ? (...args: Args) => unknown : never,
): Read {
  const slot = newSlot(kinds);
  const remembering = (source: Source, ...args: never[]): unknown => {
    const key = keyOf ? keyOf(...args) : args[0];
    const answers = (source instanceof Records ? source : source.records).answersIn(slot, key);
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known;
    const answer = read(source as never, ...args);
    answers.set(key, answer);
    return answer;
  };
  return remembering as unknown as Read;
}
