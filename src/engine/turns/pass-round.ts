// C-7: a round that passes outside combat.

import { endTurnEffects, startTurnEffects } from '../effects/each-turn.ts';
import { wearLeftClouds } from '../effects/lasting.ts';
import { moveGuards } from '../guards/round.ts';
import { forgetTests } from '../rules/sneaking/contest.ts';
import type { Play } from '../ruleset/play.ts';
import { sceneOfCharacter, scenesInPlay } from '../state/split-party.ts';

function passRoundHere(play: Play): void {
  for (const character of play.present()) {
    startTurnEffects(play, character);
    play.ruleset.hooks.roundPasses?.(play, character);
    endTurnEffects(play, character);
  }
  moveGuards(play);
}

export function passRound(play: Play): void {
  play.roundsPassed++;
  forgetTests(play);
  const scenes = new Set([...scenesInPlay(play.records), play.sceneId]);
  for (const scene of scenes) play.within(scene, () => passRoundHere(play));
  wearLeftClouds(play, (maker) => scenes.has(sceneOfCharacter(play.records, maker)));
}
