// B-1: a rest that heals everything.

import { recharge } from '../effects/paying.ts';
import { poolOf, restorePool } from '../effects/pool.ts';
import { heal } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { ONLY } from '../state/kinds.ts';

export function isWon<G extends Game>({ records }: Situation<G>): boolean {
  return records.get('story', ONLY)?.ending?.outcome === 'won';
}

export function restFully(play: Play, one: Character): void {
  if (one.has('dead')) return;
  if (one.hp < one.maxHp) heal(play, one, one.maxHp - one.hp);
  const { left, max } = poolOf(play, one);
  if (left < max) restorePool(play, one, max, 'E-15');
  recharge(one, Infinity);
  play.ruleset.hooks.rested?.(play, one, { fully: true });
}
