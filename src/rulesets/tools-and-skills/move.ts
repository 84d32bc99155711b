import type { Cell } from '../../board/index.ts';
import { field, followRoute, planRoute } from '../../engine/kit.ts';
import { action } from './game.ts';
import { isSprungBy, setTraps, walkInto } from './traps.ts';
import { movementLeft } from './turn.ts';

export const move = action({
  type: 'move',
  summary: "Moves by the shortest way. In combat a turn's moves add up to the character's speed.",
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const actor = play.acting(command.actor);
    const route = planRoute(play, actor, command.to);
    const left = movementLeft(play, actor);
    if (play.countsActions && route.cost > left) {
      const message = `That is ${play.length(route.cost)}, and ${actor.name} has ${play.length(left)} of movement left.`;
      play.require(false, 'TS-5', message);
    }
    const traps = setTraps(play);
    let stoppedAt: Cell | undefined;
    const entered = (cell: Cell): boolean => {
      if (traps.some((trap) => isSprungBy(trap, actor, cell))) stoppedAt = cell;
      return stoppedAt === undefined;
    };
    const cost = followRoute(play, actor, route, { entered });
    if (play.countsActions) actor.mark({ moved: (actor.tally.moved ?? 0) + cost });
    for (const trap of traps)
      if (stoppedAt && isSprungBy(trap, actor, stoppedAt)) walkInto(play, trap, actor, stoppedAt);
  },
});
