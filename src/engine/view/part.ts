import type { CellSet } from '../../board/index.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Change, Kind } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';

/** A single value of the view. */
export interface Single<T> {
  /** The kinds that it is made from. */
  kinds: readonly Kind[];
  /** Whether a change to one of those can alter it for this viewer. Default: yes. */
  concerns?(change: Change, viewer: Viewer): boolean;
  /** Whether the value also changes when a character comes into view or leaves it. */
  followsSight?: boolean;
  /** The GM is shown every record of this kind as it is, so a commit's own changes are the GM's patch. */
  mirrorsForGm?: Kind;
  show(table: Situation, viewer: Viewer): T;
}

/** A part of the view with an item for each record of a kind. */
export interface Collection<T> {
  kind: Kind;
  /** The ids of the items that a change can alter, or `all`. Default: the changed record's own, if it is of `kind`. */
  altered?(change: Change): readonly string[] | 'all';
  /** Whether `show` gives anything. With it, a change of sight looks again only at what came into it or left it. */
  visible?(table: Situation, viewer: Viewer, id: string): boolean;
  /** S-2: at night, a step or a light can change `visible` while the same ground stays in sight. */
  hiddenByDark?: boolean;
  /** The only ids whose `visible` a change from one sight to another can alter. Default: all of them. */
  exposed?(table: Situation, viewer: Viewer, before: CellSet | undefined, after: CellSet | undefined): Iterable<string>;
  /** For an item that is shown in part: whether a change of sight has left what was `shown` out of date. */
  isOutgrown?(table: Situation, viewer: Viewer, id: string, shown: T): boolean;
  /** Undefined when the viewer may not know of it. */
  show(table: Situation, viewer: Viewer, id: string): T | undefined;
}

/** All that a view needs of a table. */
export interface ReadableTable {
  readonly ruleset: Ruleset;
  readonly records: Records;
  situation(): Situation;
}
