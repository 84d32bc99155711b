// E-7: raising a wall. Attacking one is in commands/acting/barriers.ts.

import { type Cell, covers, isCutByWall, isPlaced, type Segment, wallAcross } from '../../../board/index.ts';
import { invalidField } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { isAwareOf } from '../../rules/sneaking/hiding.ts';
import { bodyOf, requireRangeTo } from '../../rules/space.ts';
import type { Play } from '../../ruleset/play.ts';
import { secret, words } from '../../ruleset/words.ts';
import { looksOfSource } from '../spectacles.ts';
import type { Source } from '../use.ts';
import { aimInput, type BoardEffect, mustAim } from './board-effect.ts';
import { clearTerrain, layTerrain, terrainOf } from './terrain.ts';

const rule = 'E-7';

function segmentOf(play: Play, { user, technique }: Source, aim: Cell | undefined): Segment | undefined {
  const from = bodyOf(play, user);
  const length = play.cells(technique.barrier?.length ?? 0);
  return from && aim && wallAcross(boardOf(play.records, play.sceneId), from, aim, length);
}

export const barrier: BoardEffect = {
  field: 'barrier',
  inputs: (table, source) => [aimInput(table, source)],
  check(play, source, { aim }) {
    const { user, name, technique } = source;
    if (!aim && mustAim(play, source)) invalidField('aim', `say where ${name} is raised.`);
    const from = bodyOf(play, user);
    if (!aim || !from) return;
    if (covers(from, aim)) invalidField('aim', `${name} must be raised away from ${user.name}.`);
    requireRangeTo(play, user, aim, technique.range);
  },
  apply(play, source, { aim }, id) {
    const { user, technique } = source;
    if (id === undefined || !technique.barrier) return undefined;
    const { length, hp } = technique.barrier;
    const segment = segmentOf(play, source, aim);
    const before = boardOf(play.records, play.sceneId);
    layTerrain(play, source, id, { barrier: { segment } });
    const after = boardOf(play.records, play.sceneId);
    for (const other of play.present()) {
      const { token, name } = other;
      const isSplit = isPlaced(token) && isCutByWall(after, token) && !isCutByWall(before, token);
      if (isSplit && isAwareOf(play, user, other)) play.require(false, rule, `${name} stands in the wall's way.`);
    }
    const long = ` ${play.length(play.cells(length))} long`;
    const where = segment ? '' : `; the ${play.ruleset.terms.gm} says what it shuts off`;
    play.tell(words`${user} raises a wall${technique.gmOnly ? secret(long, user) : long}${where}.`, { rule });
    if (!play.quiet) play.stage({ kind: 'wall', ...looksOfSource(source), barrier: id });
    return { barrier: { hp, maxHp: hp } };
  },
  stands: (table, lasting, id) => terrainOf(table, lasting, id)?.barrier !== undefined,
  end: clearTerrain,
};
