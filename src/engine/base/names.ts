// Shared with the client, so this file imports nothing.

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `move-silently` as "Move silently". */
export function titleOf(id: string): string {
  return capitalised(id.replace(/[-_]+/g, ' ').trim() || id);
}

/** An entry need not have a name of its own. */
export function nameOf(id: string, entry?: { name?: unknown }): string {
  return typeof entry?.name === 'string' ? entry.name : titleOf(id);
}

/** An id made from a name: "Gate Guard" gives `gate-guard`. */
export function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['unnamed'];
  return words.join('-').slice(0, 60);
}

/** Letters whose stroke or ligature Unicode does not take apart, and apostrophes that it counts as letters. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  ʼ: '',
  ʻ: '',
};

/** Blind to case, accents, spaces and punctuation. */
export function fold(text: string): string {
  if (!/[^\0-~]/.test(text)) return text.toLowerCase().replace(/[^a-z\d]/g, '');
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/gu, (one) => PLAIN[one] ?? (/[\p{L}\p{N}]/u.test(one) ? one : ''));
}

/** Blind to case and accents, and to the shape of an apostrophe. Spaces and punctuation count. */
export function foldAccents(text: string): string {
  if (!/[^\0-~]/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’ʼʻ]/g, "'")
    .replace(/[^\0-~]/g, (one) => PLAIN[one] ?? one);
}

/** For comparing names. One that is all signs, such as "???", stays as it is. */
export function nameKey(name: string): string {
  return fold(name) || name;
}

/** The first of "Guard 1", "Guard 2" and so on that is not taken. A long name is cut to leave room for the number. */
export function numberedName(name: string, taken: ReadonlySet<string>, first = 1): string {
  for (let number = first; ; number++) {
    const numbered = `${name.slice(0, 72)} ${number}`;
    if (!taken.has(numbered)) return numbered;
  }
}
