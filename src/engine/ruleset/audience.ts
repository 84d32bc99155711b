import type { Cell } from '../../board/index.ts';
import type { Line } from '../state/schemas/lines.ts';
import type { Someone } from './words.ts';

/** Who is told, beside the GM. `only` leaves the GM out too, for whispers. */
export type Audience = 'gm' | { side: Someone } | { player: Someone } | { seats: string[]; only?: boolean };

export interface LineOptions {
  rule?: string;
  kind?: Line['kind'];
  /** Default: everyone who can see all the characters that the line names. */
  to?: Audience;
  row?: Someone;
  routine?: boolean;
  spoken?: Line['spoken'];
  /** Whose face goes with it. One who is `revealed` is named even to those who cannot see them. */
  speaker?: { character: Someone; revealed?: boolean };
  /** Told only to those who can see one of these. An area's damage would otherwise give away the unseen in it. */
  concerning?: readonly Someone[];
  /** Told also to those who see just one of the characters named; the others become "someone". */
  veiled?: boolean;
  show?: { character: Someone; hp?: number; path?: readonly Cell[] };
}
