// A place as its kind leaves it: built, but with its rooms still empty.
import type { Cell } from '../../../board/index.ts';
import type { Room, Site, WayKind } from './site.ts';

export interface DraftWay {
  kind: WayKind;
  /** `SIDE` stands for the point of the compass, which is not known until the site is turned. */
  words: string;
  outside: Cell;
  inside: Cell;
  /** Where `inside` is, if it is on another floor. */
  floor?: Site;
}

export interface Floor {
  site: Site;
  /** Added to the place's id, and to its name. */
  id: string;
  name: string;
  description: string;
}

export interface Link {
  name: string;
  from: [Site, Cell];
  to: [Site, Cell];
}

export interface Draft {
  name: string;
  description: string;
  site: Site;
  floors?: Floor[];
  links?: Link[];
  /** Whether a cell is within the wall, or whatever else keeps people out. */
  isInside(cell: Cell): boolean;
  /** The party comes in as near to this as it can unseen. */
  arrival: Cell;
  exit: { at: Cell; words: string };
  defend: { at: Cell; words: string };
  ways: DraftWay[];
  goal: Room;
}
