import { addEffect, type Hooks, removeEffect } from '../../../engine/kit.ts';
import type { NarutoWars, Ninja, Play } from '../game.ts';
import { completeSheet } from './classes.ts';
import { FLAT_FOOTED, tidy } from './conditions.ts';
import { saveAgainstDying } from './damage.ts';
import { followConstitution, recover } from './drain.ts';

/** NW-29, NW-30. Being flat-footed for any other reason runs its own course. */
function ready(play: Play, ninja: Ninja): void {
  const { unready, attacked, moved } = ninja.tally;
  if (unready) removeEffect(play, ninja, FLAT_FOOTED, 'silent');
  if (unready || attacked || moved) ninja.mark({ unready: undefined, attacked: undefined, moved: undefined });
}

export const hooks: Hooks<NarutoWars> = {
  joinCombat(play, ninja) {
    addEffect(play, ninja, { name: FLAT_FOOTED }, 'silent');
    ninja.mark({ unready: true });
  },
  leaveCombat: ready,
  roundStart(play) {
    // NW-20: a point spent in an earlier fight's round of the same number, even by a bystander, must not count.
    if (play.combat?.round !== 1) return;
    for (const ninja of play.everyone()) if (ninja.tally.pointRound) ninja.mark({ pointRound: undefined });
  },
  turnStart(play, ninja) {
    ready(play, ninja);
    saveAgainstDying(play, ninja);
  },
  roundPasses: saveAgainstDying,
  sceneEnd(_play, ninja) {
    if (ninja.tally.recognisedBy) ninja.mark({ recognisedBy: undefined });
  },
  rested: recover,
  sheetWritten: completeSheet,
  numberEarned(ninja, before) {
    // C-2: a better number revives nobody.
    if (!ninja.has('dead') && followConstitution(ninja, before)) tidy(ninja);
  },
  tidy,
};
