// S-9: how loud a technique, a tool or a trap is.
import type { Cell } from '../../board/index.ts';
import { cellsOfCharacters, makeNoise } from '../rules/sneaking/noise.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Source } from './use.ts';

interface Landing<G extends Game> {
  targets: readonly Character<G>[];
  aim?: Cell;
  isAttack: boolean;
  /** A trap's setter is not there. */
  unattended?: boolean;
}

/** Its own `noise` says how far. Otherwise damage to an area is an explosion, an attack is fighting, and the rest is silent. */
export function soundTechnique<G extends Game>(
  play: Play<G>,
  { user, technique: { noise, area, damage } }: Source<G>,
  { targets, aim, isAttack, unattended }: Landing<G>,
): void {
  if (noise === undefined && !isAttack) return;
  const isBlast = area !== undefined && Boolean(damage);
  const landing = aim && area ? [aim] : cellsOfCharacters(play, targets);
  // What bursts at a distance is heard there, which makes it a lure.
  const isApart = unattended || (area?.shape === 'radius' && landing.length > 0);
  const from = isApart ? landing : [...cellsOfCharacters(play, [user]), ...landing];
  makeNoise(play, isBlast || !isAttack ? 'explosion' : 'fighting', user, { from, length: noise });
}
