// What a simulated fight need not work out at every move. At a table these functions are simply called.
import type { Character } from './character.ts';

type Reader = (table: never, character: never) => NonNullable<unknown>;

/** A character's answers, each in the slot of its function. */
export type Cache = unknown[];

let slots = 0;

export function newCache(): Cache {
  return new Array(slots);
}

function cached<Read extends Reader>(read: Read, readsEffects: boolean): Read {
  const slot = slots++;
  return ((table: never, character: never) => {
    const cache = (character as Character).cache(readsEffects);
    if (!cache) return read(table, character);
    cache[slot] ??= read(table, character);
    return cache[slot];
  }) as Read;
}

/**
 * Marks a function whose answer follows from a character's profile and sheet, the packs and the house rules. It must
 * read no hit points, effects, tally, place or round, and what it returns is shared by all who ask.
 */
export function perSheet<Read extends Reader>(read: Read): Read {
  return cached(read, false);
}

/** As `perSheet`, for one that also reads their effects. */
export function perSheetAndEffects<Read extends Reader>(read: Read): Read {
  return cached(read, true);
}
