import { type Board, bodyReaches, type Cell, isPlaced } from '../../../board/index.ts';
import { boardOf, field, isAwareOf, walk, words } from '../../../engine/kit.ts';
import { action, type Ninja, type Play } from '../game.ts';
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
  if (!arm || standsBy || !isAwareOf(play, foe, mover) || !canReact(play, foe)) return;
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

export const move = action({
  type: 'move',
  summary: 'Moves by the shortest way. In combat, up to `speed` feet a turn, and leaving reach offers an attack.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const mover = play.acting(command.actor);
    const foes = play.countsActions ? play.foesOf(mover) : [];
    const wasOut = mover.isOut;
    walk(play, mover, command.to, {
      rule: 'ER-19',
      leaving(from, to) {
        const board = boardOf(play.records, play.sceneId);
        for (const foe of foes) {
          if (!reaches(board, foe, mover, from) || reaches(board, foe, mover, to)) continue;
          offerOpportunity(play, foe, mover);
          if (mover.isOut && !wasOut) return false;
        }
        return true;
      },
    });
  },
});
