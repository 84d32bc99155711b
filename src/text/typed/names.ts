import { matchPart, matchWhole, phraseOf } from './phrases.ts';
import type { Named } from './vocabulary.ts';

export interface NameMatch {
  /** How many typed words it took. */
  length: number;
  /** More than one needs a question. */
  fits: Named[];
  whole: boolean;
}

/** Each offer reads the same words against the same cast, which may be large. */
const matches = new WeakMap<readonly Named[], Map<string, NameMatch | undefined>>();

/** The characters that the first typed words could mean. A whole name beats a part of one, and `#2` picks among equals. */
export function matchName(typed: readonly string[], characters: readonly Named[]): NameMatch | undefined {
  const known = matches.get(characters) ?? new Map<string, NameMatch | undefined>();
  matches.set(characters, known);
  const key = typed.join(' ');
  if (!known.has(key)) known.set(key, search(typed, characters));
  return known.get(key);
}

function search(typed: readonly string[], characters: readonly Named[]): NameMatch | undefined {
  let best: NameMatch = { length: 0, fits: [], whole: false };
  for (const character of characters) {
    const name = phraseOf(character.name);
    const length = matchPart(typed, name);
    if (length === 0 || length < best.length) continue;
    const whole = matchWhole(typed, name) === length;
    if (length > best.length || (whole && !best.whole)) best = { length, fits: [], whole };
    if (whole === best.whole) best.fits.push(character);
  }
  const { length, fits, whole } = best;
  if (length === 0) return undefined;
  const picked = typed[length]?.startsWith('#') ? fits[Number(typed[length]?.slice(1)) - 1] : undefined;
  return picked ? { length: length + 1, fits: [picked], whole } : best;
}

/** Words that mean this character and no other. */
export function uniqueName(character: Named, characters: readonly Named[]): string {
  const { fits = [] } = matchName(phraseOf(character.name), characters) ?? {};
  return fits.length > 1 ? `${character.name} #${fits.findIndex(({ id }) => id === character.id) + 1}` : character.name;
}
