import type { Play } from '../game.ts';
import { douse } from './fire.ts';
import { keepHold } from './grab.ts';
import { dropIfHelpless } from './obstacles.ts';
import { followSmoke } from './smoke.ts';

/** After every command: the conditions that turn on where somebody is, or on somebody else. */
export function settle(play: Play): void {
  const mayBeSmoke = play.records.all('terrain').size > 0;
  for (const warrior of play.everyone()) {
    if (warrior.effects.length === 0 && !mayBeSmoke) continue;
    play.inSceneOf(warrior, () => {
      dropIfHelpless(play, warrior);
      keepHold(play, warrior);
      douse(play, warrior);
      followSmoke(play, warrior);
    });
  }
}
