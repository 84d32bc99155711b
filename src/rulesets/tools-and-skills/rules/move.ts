import type { Cell } from '../../../board/index.ts';
import { field, walk } from '../../../engine/kit.ts';
import { action } from '../game.ts';
import { isSprungBy, setTraps, springTrapsAt } from './traps.ts';

export const move = action({
  type: 'move',
  summary: "Moves by the shortest way. In combat a turn's moves add up to the character's speed.",
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const actor = play.acting(command.actor);
    const traps = setTraps(play);
    let stoppedAt: Cell | undefined;
    const entered = (cell: Cell): boolean => {
      if (traps.some((trap) => isSprungBy(play, trap, actor, cell))) stoppedAt = cell;
      return stoppedAt === undefined;
    };
    walk(play, actor, command.to, { rule: 'TS-5', entered });
    if (stoppedAt) springTrapsAt(play, actor, stoppedAt);
  },
});
