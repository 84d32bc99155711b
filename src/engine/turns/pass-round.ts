// C-7: a round that passes outside combat.

import { endTurnEffects, startTurnEffects } from '../effects/each-turn.ts';
import { wearLeftClouds } from '../effects/lasting.ts';
import { stateOf } from '../guards/duty.ts';
import { moveGuards } from '../guards/round.ts';
import { linkedScenes } from '../map/exits.ts';
import { forgetTests } from '../rules/sneaking/contest.ts';
import type { Play } from '../ruleset/play.ts';
import { sceneOfCharacter, scenesInPlay } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';

function passRoundHere(play: Play): void {
  for (const character of play.present()) {
    startTurnEffects(play, character);
    play.ruleset.hooks.roundPasses?.(play, character);
    endTurnEffects(play, character);
  }
  moveGuards(play);
}

/** On a floor that the party has left, the guards go on while there is a body to find or a noise to follow. */
function moveGuardsLeftBehind(play: Play, inPlay: ReadonlySet<SceneId>): void {
  const linked = new Set([...inPlay].flatMap((scene) => [...linkedScenes(play.records, scene)]));
  for (const scene of linked) {
    if (inPlay.has(scene)) continue;
    play.within(scene, () => {
      if (play.present().some((one) => one.isOut || stateOf(one) !== 'calm')) moveGuards(play);
    });
  }
}

export function passRound(play: Play): void {
  play.roundsPassed++;
  forgetTests(play);
  const scenes = new Set([...scenesInPlay(play.records), play.sceneId]);
  for (const scene of scenes) play.within(scene, () => passRoundHere(play));
  moveGuardsLeftBehind(play, scenes);
  wearLeftClouds(play, (maker) => scenes.has(sceneOfCharacter(play.records, maker)));
}
