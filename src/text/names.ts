import { matchPart, matchWhole, phraseOf } from './phrases.ts';
import type { Named } from './vocabulary.ts';

export interface NameMatch {
  /** How many typed words it took. */
  length: number;
  /** More than one needs a question. */
  fits: Named[];
}

/** The characters that the first typed words could mean. A whole name beats a part of one, and `#2` picks among equals. */
export function matchName(typed: readonly string[], characters: readonly Named[]): NameMatch | undefined {
  const scored = characters.map((character) => {
    const name = phraseOf(character.name);
    const whole = matchWhole(typed, name);
    const length = Math.max(whole, matchPart(typed, name));
    return { character, length, score: length * 2 + (whole ? 1 : 0) };
  });
  const best = Math.max(0, ...scored.map(({ score }) => score));
  const leaders = scored.filter(({ score }) => score === best);
  const length = leaders[0]?.length ?? 0;
  if (length === 0) return undefined;
  const fits = leaders.map(({ character }) => character);
  const picked = typed[length]?.startsWith('#') ? fits[Number(typed[length]?.slice(1)) - 1] : undefined;
  return picked ? { length: length + 1, fits: [picked] } : { length, fits };
}

/** Words that mean this character and no other. */
export function uniqueName(character: Named, characters: readonly Named[]): string {
  const { fits = [] } = matchName(phraseOf(character.name), characters) ?? {};
  return fits.length > 1 ? `${character.name} #${fits.findIndex(({ id }) => id === character.id) + 1}` : character.name;
}
