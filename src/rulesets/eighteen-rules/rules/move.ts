import { type Board, bodyReaches, type Cell, isPlaced, sameCell } from '../../../board/index.ts';
import { boardOf, isAwareOf, moveAction, words } from '../../../engine/kit.ts';
import type { EighteenRules, Ninja, Play } from '../game.ts';
import { swing, wieldedBy } from './attack.ts';
import { canReact, spend } from './turn.ts';

/** Whether a foe would reach the mover at a place. */
function reaches(board: Board, { token }: Ninja, { size }: Ninja, at: Cell): boolean {
  return isPlaced(token) && bodyReaches(board, token, { at, size }, 1);
}

/** ER-21: a foe who fights, sees the mover and has a melee weapon in hand may react with an opportunity attack. */
function offerOpportunity(play: Play, foe: Ninja, mover: Ninja): void {
  const arm = wieldedBy(foe).find(({ weapon }) => weapon.range === undefined);
  const standsBy = foe.profile.bystander && !play.records.get('combatant', foe.id);
  if (!arm || standsBy || foe.profile.blind || !isAwareOf(play, foe, mover) || !canReact(play, foe)) return;
  const taken = play.ask<boolean>({
    decision: 'opportunity-attack',
    rule: 'ER-21',
    subject: foe,
    prompt: words`${mover} is leaving ${foe}'s reach. Use the reaction to attack?`,
    options: [
      { value: true, label: `Attack with ${arm.name}` },
      { value: false, label: 'Let them go' },
    ],
    fallback: false,
  });
  if (!taken) return;
  spend(play, foe, 'reaction');
  play.tell(words`${foe} makes an opportunity attack on ${mover}.`, { rule: 'ER-21', veiled: true });
  swing(play, foe, mover, arm);
}

/** ER-21: each foe whose reach the mover is leaving, until the mover is felled or counters with a step. */
export function provoke(play: Play, mover: Ninja, to: Cell | undefined): void {
  const { at: from, isOut } = mover;
  if (!play.countsActions || !from) return;
  const board = boardOf(play.records, play.sceneId);
  for (const foe of play.foesOf(mover)) {
    if (!reaches(board, foe, mover, from) || (to && reaches(board, foe, mover, to))) continue;
    offerOpportunity(play, foe, mover);
    if ((mover.isOut && !isOut) || !mover.at || !sameCell(mover.at, from)) return;
  }
}

export const move = moveAction<EighteenRules>('ER-19');
