import { foldAccents } from '../../engine/base/names.ts';

/** In letters as they are written. */
const LONGEST = 240;
const LEAD = 60;

export interface Excerpt {
  text: string;
  /** Where the words are in `text`, as `[from, to)` in UTF-16 units: in order, and never overlapping. */
  marks: [number, number][];
}

/** For each letter, whether it is part of one of the folded words. Folding changes lengths, so it goes letter by letter. */
function markedAmong(letters: string[], words: string[]): boolean[] {
  const folded = letters.map(foldAccents);
  const owners = folded.flatMap(({ length }, index) => Array<number>(length).fill(index));
  const all = folded.join('');
  const marked = letters.map(() => false);
  for (const word of words) {
    for (let at = all.indexOf(word); at >= 0; at = all.indexOf(word, at + word.length))
      marked.fill(true, owners[at], (owners[at + word.length - 1] ?? 0) + 1);
  }
  return marked;
}

/** The part of a text round the first of some folded words, or all of it if it is short. */
export function excerptOf(whole: string, words: string[]): Excerpt {
  // A batch can write a very long entry, so it is first narrowed to the lines from the first match on.
  const lines = whole.split('\n');
  const first = lines.findIndex((line) => words.some((word) => foldAccents(line).includes(word)));
  const skipped = whole.length > LONGEST ? Math.max(first, 0) : 0;
  const kept = lines
    .slice(skipped)
    .join('\n')
    .slice(0, (lines[skipped]?.length ?? 0) + 4 * LONGEST);
  const letters: string[] = kept.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const marked = markedAmong(letters, words);
  const from = Math.max(0, Math.min(marked.indexOf(true) - LEAD, letters.length - LONGEST));

  let text = from > 0 || skipped > 0 ? '…' : '';
  const marks: Excerpt['marks'] = [];
  for (const [index, letter] of letters.slice(from, from + LONGEST).entries()) {
    const last = marks.at(-1);
    if (marked[from + index] && last?.[1] === text.length) last[1] += letter.length;
    else if (marked[from + index]) marks.push([text.length, text.length + letter.length]);
    text += letter;
  }
  return { text: from + LONGEST < letters.length ? `${text}…` : text, marks };
}
