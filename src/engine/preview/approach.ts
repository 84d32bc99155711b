// The walk that would bring a target within an action's reach, found by dry runs of the game's own `move`.

import { type Cell, cellDistance, placesBeside, straightDistance } from '../../board/index.ts';
import type { Fields } from '../base/json.ts';
import { type Reason, Refusal } from '../base/refusal.ts';
import { actionFor, admit, runAction } from '../pipeline/dispatch.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { place, planRoute, type Route } from '../rules/moving/movement.ts';
import { hasRoomAt } from '../rules/room.ts';
import { bodyOf, cellOf } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import { Play } from '../ruleset/play.ts';
import { defaultAnswers } from '../ruleset/question.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import { dryRun } from './dry-run.ts';
import { knownSituation } from './known.ts';

export interface Approach {
  move: Command;
  /** In the game's unit, such as "15 ft". */
  distance: string;
  /** The command works after the move. Otherwise it is as near as one move goes, or `spent` says why not. */
  arrives: boolean;
  /** The target is within reach from there, but the move uses up something that the command needs. */
  spent?: Reason;
}

const MOST_STEPS = 40;
const MOST_FREE_STEPS = 250;

function scratchOf(known: Situation, seat: string): Play {
  const diceAndAnswers = { ...defaultAnswers, roll: () => ({ total: 0 }) };
  return new Play(known.ruleset, new Records(known.records), {
    scene: known.sceneId,
    diceAndAnswers,
    seat,
    quiet: true,
  });
}

function routeTo(play: Play, { id }: Character, to: Cell, canStand?: (cell: Cell) => boolean): Route | undefined {
  try {
    return planRoute(play, play.character(id), to, canStand);
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}

/** Why the command would be refused once the move has been paid for. */
function refusalAfter(
  known: Situation,
  seat: string,
  { type, ...fields }: Command,
  command: Fields,
): Reason | undefined {
  const play = scratchOf(known, seat);
  const move = actionFor(known.ruleset, type);
  try {
    runAction(play, move, admit(play, seat, move, fields));
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.reason;
    throw thrown;
  }
  return dryRun(play, seat, command).refusal;
}

/** Undefined unless it is only the actor's place that stops the command, and the actor can get nearer. */
export function approachOf(table: EngineTable, seat: string, command: Fields, target: string): Approach | undefined {
  const known = knownSituation(table, seat, command.actor);
  const actor = known.character(`${command.actor}`);
  const goal = bodyOf(known, known.character(target));
  const from = cellOf(known, actor);
  if (!goal || !from || dryRun(known, seat, command).refusal?.code !== 'rule') return undefined;
  const [nearBand] = known.ruleset.panel(known, actor, { gm: seat === GM, plays: true }).bands ?? [];
  // C-4: outside combat a walk has no limit, unless the game binds it all the same.
  const isFree = !known.combat && !nearBand?.binding && !nearBand?.byWater;
  const band = isFree ? { cells: Infinity, fields: nearBand?.fields } : nearBand;
  if (!band) return undefined;

  const worksFrom = (cell: Cell): boolean => {
    const there = scratchOf(known, seat);
    place(there, there.character(actor.id), cell);
    return !dryRun(there, seat, command).refusal;
  };
  const isNear = (cell: Cell): boolean => cellDistance(from, cell, 'one') <= MOST_STEPS;
  const play = scratchOf(known, seat);
  const places = placesBeside(goal, actor.size)
    // Of routes that cost the same, the straightest.
    .sort((a, b) => straightDistance(from, a) - straightDistance(from, b))
    .filter((beside) => hasRoomAt(known, actor, beside) && worksFrom(beside));
  const cheapest = (some: Cell[], canStand?: (cell: Cell) => boolean): Route | undefined =>
    some.flatMap((place) => routeTo(play, actor, place, canStand) ?? []).sort((a, b) => a.cost - b.cost)[0];
  // A search of a whole large map is slow, and from far away the target's near and far sides will do.
  const route = cheapest(places.filter(isNear), isNear) ?? cheapest(places.toSpliced(1, places.length - 2));

  let nearest: Approach | undefined;
  const cells = route?.cells ?? [];
  const first = isFree ? Math.max(0, cells.slice(0, MOST_FREE_STEPS).findIndex(worksFrom)) : 0;
  for (const to of cells.slice(first, first + Math.min(band.cells, MOST_STEPS))) {
    const move = { type: 'move', actor: actor.id, to, ...band.fields };
    const cost = routeTo(play, actor, to)?.cost ?? Infinity;
    if (cost > band.cells || dryRun(known, seat, move).refusal) continue;
    nearest = { move, distance: known.length(cost), arrives: false };
    if (!worksFrom(to)) continue;
    const spent = refusalAfter(known, seat, move, command);
    return spent ? { ...nearest, spent } : { ...nearest, arrives: true };
  }
  return nearest;
}
