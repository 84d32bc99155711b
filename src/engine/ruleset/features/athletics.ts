// S-11, S-12: what a game says of climbing and falling. Heights are in the game's unit.
import type { Cell } from '../../../board/index.ts';

export interface Ascent {
  height: number;
  /** The climber starts at the top. */
  down: boolean;
}

export interface ClimbResult {
  success: boolean;
  total?: number;
  /** The height from which the climber fell to the bottom. */
  fell?: number;
}

export interface AthleticsIn<Play, Character> {
  /** Pays for so many cells of movement that are no walk, such as stairs or a drop, or refuses them. `to.scene` is another scene. */
  spend(play: Play, mover: Character, cells: number, to?: { at: Cell; scene?: string }): void;
  /** Pays and rolls. The engine moves the climber, and deals any fall. */
  climb(play: Play, climber: Character, ascent: Ascent): ClimbResult;
  /** Tells of a fall, and deals its harm. */
  fall(play: Play, faller: Character, height: number): void;
}
