// S-11: climbs and falls for a game of d20s and feet, whose book has no rule for them.

import type { Character } from '../../ruleset/character.ts';
import type { AthleticsIn } from '../../ruleset/features/athletics.ts';
import type { Play } from '../../ruleset/play.ts';
import { words } from '../../ruleset/words.ts';
import { harm } from '../resistance.ts';
import { cellsInAMove, cellsLeft, type Walking } from './walking.ts';

const rule = 'S-11';
const CLIMB_DC = 12;
/** Failing by this much on the way down is a fall. */
const SLIP = 5;
const FEET_A_DIE = 10;
const MOST_DICE = 20;

interface Rules<G extends Walking> {
  /** Rolls and judges the game's own check to climb. */
  check(play: Play<G>, climber: Character<G>, dc: number): { success: boolean; total?: number | undefined };
  /** How many moves the turn has. Default: one. */
  moves?(mover: Character<G>): number;
}

export function d20Athletics<G extends Walking>({ check, moves }: Rules<G>): AthleticsIn<Play<G>, Character<G>> {
  /** What is longer than a whole move takes a whole move, so that no wall is too high to try. */
  function spend(play: Play<G>, mover: Character<G>, cells: number): void {
    if (!play.countsActions) return;
    const moved = mover.tally.moved ?? 0;
    const cost = Math.max(1, Math.min(cells, cellsInAMove(play, mover)));
    const left = cellsLeft(play, mover, moves?.(mover));
    play.require(
      cost <= left,
      rule,
      `That takes ${play.length(cost)} of movement, and ${mover.name} has ${play.length(left)} left.`,
    );
    mover.mark({ moved: moved + cost });
  }
  return {
    spend,
    climb(play, climber, { height, down }) {
      spend(play, climber, Math.ceil(play.cells(height)));
      const { success, total } = check(play, climber, CLIMB_DC);
      const slips = down && !success && (total ?? 0) <= CLIMB_DC - SLIP;
      return { success, total, fell: slips ? height : undefined };
    },
    fall(play, faller, height) {
      play.tell(words`${faller} falls ${height} ft.`, { rule, row: faller });
      const dice = `${Math.min(MOST_DICE, Math.max(1, Math.floor(height / FEET_A_DIE)))}d6`;
      harm(play, faller, play.roll(faller, 'Fall', dice, [], { rule, row: faller, open: true }).total, {}, rule);
    },
  };
}
