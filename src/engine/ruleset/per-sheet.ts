import type { Character } from './character.ts';

let slots = 0;

/**
 * Marks a function whose answer follows from a character's profile, sheet and effects, and from the packs and house
 * rules. It must read no hit points, tally, place or round, and nobody may change what it returns. A simulated fight
 * then works it out once, until one of those changes. At a table it is simply called.
 */
export function perSheet<Read extends (table: never, character: never) => NonNullable<unknown>>(read: Read): Read {
  const slot = slots++;
  return ((table: never, character: never) => {
    const { cache } = character as Character;
    if (!cache) return read(table, character);
    cache[slot] ??= read(table, character);
    return cache[slot];
  }) as Read;
}
