// The `move` of a game that gives a turn so many cells, which may be split.

import type { Cell } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Band } from '../../ruleset/description.ts';
import type { Game } from '../../ruleset/game.ts';
import { perSheetAndEffects } from '../../ruleset/per-sheet.ts';
import type { Play } from '../../ruleset/play.ts';
import type { TypedAction } from '../../ruleset/policy.ts';
import { actionsOf } from '../../ruleset/ruleset.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { isFreeToMove, speedOf } from '../../ruleset/traits.ts';
import { soundRun } from '../sneaking/noise.ts';
import { followRoute, getsAway, planRoute } from './movement.ts';

/** `speed` is in the game's unit. `moved` is in cells, and the game clears it as each turn starts. */
export type Walking = Game & { sheet: { speed: number }; tally: { moved?: number } };

/** S-8: for the ruleset's `walkingMove`. */
export const cellsInAMove = perSheetAndEffects(<G extends Walking>(table: Situation<G>, mover: Character<G>): number =>
  Math.floor(table.cells(speedOf(table, mover, mover.sheet.speed))),
);

/** How many more cells a character can go this turn, if it has `moves` moves in it. Negative when gone past them. */
export function cellsToSpare<G extends Walking>(table: Situation<G>, mover: Character<G>, moves = 1): number {
  return moves * cellsInAMove(table, mover) - (mover.tally.moved ?? 0);
}

export function cellsLeft<G extends Walking>(table: Situation<G>, mover: Character<G>, moves = 1): number {
  return Math.max(0, cellsToSpare(table, mover, moves));
}

/** In combat, `rule` refuses a way that is longer than the turn's `moves` leave. */
export function walk<G extends Walking>(
  play: Play<G>,
  mover: Character<G>,
  to: Cell,
  { rule, moves }: { rule: string; moves?: number },
): void {
  const route = planRoute(play, mover, to);
  const left = play.countsActions ? cellsLeft(play, mover, moves) : Infinity;
  if (route.cost > left) {
    const message = `That is ${play.length(route.cost)}, and ${mover.name} has ${play.length(left)} of movement left.`;
    play.require(false, rule, message);
  }
  const { leaving, isTrapped, appeared } = play.ruleset.hooks;
  let trappedAt: Cell | undefined;
  const entered = (cell: Cell): boolean => {
    if (isTrapped?.(play, mover, cell)) trappedAt = cell;
    return trappedAt === undefined;
  };
  const cost = followRoute(play, mover, route, {
    leaving: leaving && ((next) => getsAway(play, mover, next)),
    entered: play.records.all('trap').size > 0 ? entered : undefined,
  });
  if (play.countsActions) {
    mover.mark({ moved: (mover.tally.moved ?? 0) + cost });
    if (play.ruleset.hasRunning && cellsToSpare(play, mover) < 0) soundRun(play, mover, route.cells);
  }
  if (trappedAt) appeared?.(play, mover, trappedAt);
}

const MOVE_FIELDS = { actor: field.character, to: field.cell };

/** `move`, for a game with one move a turn. `rule` refuses a longer way. */
export function moveAction<G extends Walking>(rule: string): TypedAction<G, typeof MOVE_FIELDS> {
  return actionsOf<G>()({
    type: 'move',
    summary: "Moves by the shortest way. In combat a turn's moves add up to the character's speed.",
    by: 'actor',
    fields: MOVE_FIELDS,
    run: (play, { actor, to }) => walk(play, play.acting(actor), to, { rule }),
  });
}

/** For the panel of a game with one move a turn: how far the character can go now, if at all. */
export function walkingBands<G extends Walking>(table: Situation<G>, mover: Character<G>): Band[] {
  const { combat } = table;
  const cells = cellsLeft(table, mover);
  return !isFreeToMove(table, mover) || (combat && (combat.turn !== mover.id || cells === 0))
    ? []
    : [{ label: 'Move', cells }];
}
