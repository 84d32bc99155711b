// C-7: a round that passes outside combat.

import { endTurnEffects, startTurnEffects } from '../effects/each-turn.ts';
import { madeBy, wearLeftClouds } from '../effects/lasting.ts';
import { stateOf } from '../guards/duty.ts';
import { moveGuards } from '../guards/round.ts';
import { floorsBeyond } from '../map/exits.ts';
import { forgetTests } from '../rules/sneaking/contest.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { sceneOfCharacter, scenesInPlay } from '../state/split-party.ts';

function tick(play: Play, character: Character): void {
  startTurnEffects(play, character);
  play.ruleset.hooks.roundPasses?.(play, character);
  endTurnEffects(play, character);
}

function passRoundHere(play: Play): void {
  for (const character of play.present()) tick(play, character);
  moveGuards(play);
}

function isTimed(play: Play, one: Character): boolean {
  return one.effects.some(({ rounds }) => rounds !== undefined) || madeBy(play, one).length > 0;
}

/**
 * On a floor where the party is not, the rest waits for them: only what has begun to run out goes on doing so, and the
 * guards move while there is a body to find or a noise to follow.
 */
function passRoundBeyond(play: Play): void {
  for (const character of play.present()) if (isTimed(play, character)) tick(play, character);
  if (play.present().some((one) => play.isBeaten(one) || stateOf(one) !== 'calm')) moveGuards(play);
}

export function passRound(play: Play): void {
  play.roundsPassed++;
  forgetTests(play);
  const scenes = new Set([...scenesInPlay(play.records), play.sceneId]);
  for (const scene of scenes) play.within(scene, () => passRoundHere(play));
  const beyond = floorsBeyond(play.records, scenes);
  for (const scene of beyond) play.within(scene, () => passRoundBeyond(play));
  const passed = new Set([...scenes, ...beyond]);
  wearLeftClouds(play, (maker) => passed.has(sceneOfCharacter(play.records, maker)));
}
