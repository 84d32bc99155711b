// The package's public surface. Whatever is exported here must keep working in every later release.
import { cryptoFaces, seededFaces } from './dice/internal.ts';
import { MemoryTable } from './engine/memory-table.ts';
import type { Ruleset } from './engine/ruleset.ts';

export type { Character } from './engine/character.ts';
export type { Command, Offer, Panel } from './engine/description.ts';
export { addEffect, removeEffect } from './engine/effects.ts';
export { field } from './engine/fields.ts';
export { heal, hurt } from './engine/health.ts';
export type { Entry } from './engine/log.ts';
export type { Answer } from './engine/memory-table.ts';
export { followRoute, planRoute } from './engine/movement.ts';
export type { Play } from './engine/play.ts';
export { invalid, refuse } from './engine/refusal.ts';
export type { Reply } from './engine/request.ts';
export { actionsOf, defineRuleset, type Game, type Ruleset } from './engine/ruleset.ts';
export { requireRange } from './engine/space.ts';
export type { CharacterView, View } from './engine/view/types.ts';
export { modifier, secret, words } from './engine/words.ts';
export { eighteenRules } from './rulesets/eighteen-rules/index.ts';
export { rulesets } from './rulesets/index.ts';
export { narutoWars } from './rulesets/naruto-wars/index.ts';
export { ninjaVsSamurai } from './rulesets/ninja-vs-samurai/index.ts';
export { toolsAndSkills } from './rulesets/tools-and-skills/index.ts';

/** A table in memory. Wherever `seat` is left out, it is the GM's. */
export type Table = Pick<MemoryTable, 'send' | 'sit' | 'view' | 'log'>;

export interface TableOptions {
  name?: string;
  /** Default: cryptographic dice. */
  seed?: number;
  /** Decisions take `answers` or their defaults, as in a script, rather than pausing. */
  neverWait?: boolean;
}

export function createTable(ruleset: Ruleset, { name, seed, neverWait }: TableOptions = {}): Table {
  return new MemoryTable(ruleset, { name, neverWait, dice: seed === undefined ? cryptoFaces : seededFaces(seed) });
}
