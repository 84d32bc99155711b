// The one way in which a weapon or a bare hand attacks: it is heard and seen, the game's own hit, then effects.

import { endEffectsOn } from '../rules/effects.ts';
import { turnTowards } from '../rules/facing.ts';
import { requireInView } from '../rules/sneaking/hiding.ts';
import { soundAttack } from '../rules/sneaking/noise.ts';
import { bodyOf, type Range, requireRange } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { type Hit, reachedBy, takeEffect } from './pipeline.ts';
import { showAttack } from './spectacles.ts';
import type { Source } from './use.ts';

/** Refuses a target who is out of view or out of range. */
export function requireTarget<G extends Game>(
  play: Play<G>,
  attacker: Character<G>,
  target: Character<G>,
  range: Range,
  rule?: string,
): void {
  requireInView(play, attacker, target);
  requireRange(play, attacker, target, range, rule);
}

/** All of an attack that is paid for and has its title. `strike` rolls, offers counters and deals the damage. */
export function performAttack<G extends Game>(
  play: Play<G>,
  weapon: Source<G>,
  targets: readonly Character<G>[],
  strike: () => Hit<G>,
): Hit<G> {
  const { user, name, technique } = weapon;
  soundAttack(play, user, targets, technique);
  showAttack(play, user, targets, name, technique);
  // S-3: an attack that is a reaction is no command of the attacker's, so nothing else has turned them.
  const faced = user.token.facing && targets[0] && bodyOf(play, targets[0]);
  if (faced) turnTowards(play, user, faced);
  const hit = strike();
  endEffectsOn(play, user, 'attack');
  if (hit.affected.length > 0) takeEffect(play, weapon, reachedBy(play, weapon, hit));
  return hit;
}
