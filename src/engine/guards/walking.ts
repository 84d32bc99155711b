// S-8: a guard walks a planned way, and keeps their eyes open on it.
import { type Cell, facingTowards } from '../../board/index.ts';
import { ALERTED } from '../perception/perceive.ts';
import { seesCell } from '../perception/sees.ts';
import { playerViewers } from '../perception/viewer.ts';
import { followRoute } from '../rules/moving/movement.ts';
import { othersAt } from '../rules/room.ts';
import { bumpInto } from '../rules/sneaking/coming-into-view.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import { isAwake } from './duty.ts';
import { type Lookout, noticeDoor, type OpenDoor, type Sighted } from './looking.ts';
import { makeSuspicious } from './states.ts';
import type { GuardStep, Way } from './ways.ts';

export interface GuardWalk {
  /** The steps that were taken. */
  steps: GuardStep[];
  /** Something stopped the guard before the end of the way. */
  halted: boolean;
  seen: Sighted[];
}

interface Stretch {
  count: number;
  seen: Sighted[];
  openDoor: OpenDoor | undefined;
}

/** The steps that a guard takes before a trap, an open door or a sight that alerts them brings them up short. */
function stepsUntilHalt(play: Play, guard: Character, from: Cell, way: Way, lookout: Lookout): Stretch {
  const { size } = guard;
  const seen: Sighted[] = [];
  let openDoor: OpenDoor | undefined;
  const index = way.steps.findIndex(({ cell }, index) => {
    const facing = facingTowards(way.steps[index - 1]?.cell ?? from, cell);
    const sighted = lookout.lookFrom(guard, { at: cell, size, facing });
    seen.unshift(...sighted);
    openDoor = sighted.length > 0 ? undefined : lookout.openDoorFrom(guard, { at: cell, size, facing });
    return openDoor || (sighted.length > 0 && !guard.has(ALERTED)) || play.ruleset.hooks.isTrapped?.(play, guard, cell);
  });
  return { count: index === -1 ? way.steps.length : index + 1, seen, openDoor };
}

/** Only those who see the doorway are told. The door is shut again at once, so no record changes. */
function tellOfDoor(play: Play, guard: Character, sides: readonly Cell[]): void {
  const { records } = play;
  const seats = playerViewers(records)
    .filter((viewer) => viewer.scene === play.sceneId && sides.some((cell) => seesCell(records, viewer, cell)))
    .flatMap(({ seat }) => seat ?? []);
  play.tell(words`${guard} opens a door, and shuts it behind them.`, { rule: 'S-8', to: { seats } });
}

export function walkWay(play: Play, guard: Character, from: Cell, way: Way, lookout: Lookout, verb: string): GuardWalk {
  const { count, seen, openDoor } = stepsUntilHalt(play, guard, from, way, lookout);
  const planned = way.upTo(count);
  const cells = planned.map(({ cell }) => cell);
  const [first] = cells;
  if (!first) {
    if (openDoor) noticeDoor(play, guard, openDoor);
    return { steps: [], halted: seen.length > 0 || openDoor !== undefined, seen };
  }

  if (!guard.token.facing) play.records.update('token', guard.id, { facing: facingTowards(from, first) });
  const spent = followRoute(play, guard, { from, cells, cost: planned.at(-1)?.cost ?? 0 }, {}, verb);
  const steps = planned.filter(({ cost }) => cost <= spent);
  for (const [index, { cell, door }] of steps.entries()) {
    if (door) tellOfDoor(play, guard, [cells[index - 1] ?? from, cell]);
  }
  const next = cells[steps.length];
  const inTheWay = next ? othersAt(play, guard, next).filter(({ side }) => side !== guard.side) : [];
  if (next && inTheWay.length > 0) makeSuspicious(play, guard, next, 'bumped into something');
  for (const other of inTheWay) bumpInto(play, guard, other);
  const last = steps.at(-1)?.cell;
  if (last && play.ruleset.hooks.isTrapped?.(play, guard, last)) play.ruleset.hooks.appeared?.(play, guard, last);
  // A guard who was stopped early does not see what the rest of the way would have shown.
  if (openDoor && !next && isAwake(play, guard)) noticeDoor(play, guard, openDoor);
  return {
    steps,
    halted: next !== undefined || openDoor !== undefined || count < way.steps.length,
    seen: next ? [] : seen,
  };
}
