// What one seat is shown of a table, and the patch that brings it up to date after each commit.
//
// A view is made of parts (`parts.ts`): single values, such as the turn order, and collections of items by id, such as
// doors. `viewOf` asks every part what the seat may see. That is too slow to do for each seat after each commit, so a
// `SeatView` keeps an outline of what it last sent, in which a character is only a note of how well the seat knows
// them. After a commit it asks again about:
//
//   1. everything, if the commit could alter anything (a new scene, say) or the seat has changed sides or scenes;
//   2. otherwise, the items whose records the commit changed;
//   3. for a player whose sight may have changed, also the items that have come into view or left it;
//   4. the single values that depend on a kind of record that changed, or on who is in view.
//
// The patch is the difference between those answers and the outline. Work that is the same for every seat is done once,
// in `CommitImpact`.

import type { CellSet } from '../../board/index.ts';
import { type Fields, isEqual, lookup, makePatch } from '../base/json.ts';
import { LAYOUT_KINDS } from '../map/layout.ts';
import { isNight } from '../perception/sees.ts';
import { cellsOfSides, fogOf, sightOf } from '../perception/sight.ts';
import { type Viewer, viewerOf } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Kind } from '../state/kinds.ts';
import type { Entry } from '../state/log.ts';
import { type Acquaintance, characterView } from './characters.ts';
import { type CommitImpact, collections, singles } from './commit-impact.ts';
import type { Collection, ReadableTable } from './part.ts';
import { COLLECTIONS, type Outline } from './parts.ts';
import type { View, ViewPatch } from './types.ts';

/** A change to one of these can bring other things into sight, beside itself. */
const REVEALING_KINDS: readonly Kind[] = [...LAYOUT_KINDS, 'fog', 'explored', 'profile'];

function idsOf(table: Situation, kind: Kind): string[] {
  return kind === 'profile' ? table.everyone().map(({ id }) => id) : [...table.records.all(kind).keys()].sort();
}

/** `withMirrored: false` leaves out the parts whose patches the GM gets straight from the commit, such as walls. */
function outlineOf(table: Situation, viewer: Viewer, withMirrored = true): Fields & Outline {
  const outline: Fields = {};
  for (const { key, single } of singles) {
    if (withMirrored || !single.mirrorsForGm) outline[key] = single.show(table, viewer);
  }
  for (const { key, collection } of collections) {
    const items = idsOf(table, collection.kind).map((id) => [id, collection.show(table, viewer, id)]);
    outline[key] = Object.fromEntries(items.filter(([, item]) => item !== undefined));
  }
  return outline as Fields & Outline;
}

/** A view is built up, never stripped: a seat gets only what is added for it. */
export function viewOf(table: ReadableTable, seat: string, viewer = viewerOf(table.records, seat)): View {
  const situation = table.situation();
  const outline = outlineOf(situation, viewer);
  const characters = Object.entries(outline.characters).map(([id, known]) => [id, characterView(situation, id, known)]);
  return { ...outline, characters: Object.fromEntries(characters) };
}

/** What a seat is sent after a commit. With neither field, it is sent nothing at all. */
export interface Update {
  patch?: ViewPatch;
  entry?: Entry;
}

/** Gives the patches that keep one seat's view up to date, looking again only at what a commit could have altered. */
export class SeatView {
  readonly outline: Fields & Outline;
  private readonly seat: string;
  private viewer: Viewer;
  /** The cells that were in sight when the outline was last brought up to date. Undefined with no fog. */
  private sight: CellSet | undefined;

  constructor(table: ReadableTable, seat: string) {
    const situation = table.situation();
    this.seat = seat;
    this.viewer = viewerOf(table.records, seat);
    this.sight = this.sightOn(situation);
    this.outline = outlineOf(situation, this.viewer, !this.viewer.gm);
  }

  /** Call it once for each commit. */
  update(impact: CommitImpact): Update {
    const { table, isSweeping } = impact;
    const { sides, scene } = this.viewer;
    if (impact.movesViewers) this.viewer = viewerOf(table.records, this.seat);
    const whole = isSweeping || scene !== this.viewer.scene || !isEqual(sides, this.viewer.sides);
    const patch: ViewPatch = {};
    const castChanged = this.refreshCollections(impact, whole, patch) || impact.touches(['profile']);
    const { outline } = this;
    for (const { key, single } of whole || castChanged ? singles : impact.reached.singles) {
      if (!whole && !(single.followsSight && castChanged) && !impact.alters(single, this.viewer)) continue;
      const mirrored = this.viewer.gm ? single.mirrorsForGm : undefined;
      const after = mirrored ? undefined : single.show(table, this.viewer);
      const change = mirrored ? impact.patchForKind(mirrored) : impact.patchBetween(outline[key], after);
      outline[key] = after;
      if (change !== undefined) patch[key] = change;
    }
    if (whole || impact.movesSight) this.sight = this.sightOn(table);
    return { patch: Object.keys(patch).length ? patch : undefined, entry: impact.entryFor(this.viewer.audiences) };
  }

  private sightOn({ records }: Situation): CellSet | undefined {
    return cellsOfSides(records, this.viewer, sightOf);
  }

  /** True if a character came into the view or left it. */
  private refreshCollections(impact: CommitImpact, whole: boolean, patch: ViewPatch): boolean {
    const { table } = impact;
    const mayLook = !this.viewer.gm && impact.movesSight;
    const moved = mayLook && impact.touches(['token']) && fogOf(table.records, this.viewer.scene) !== undefined;
    const lookingRound = moved || (mayLook && impact.touches(REVEALING_KINDS));
    const lookingAtNight = mayLook && impact.touches(['token', 'light']) && isNight(table.records, this.viewer.scene);
    let castChanged = false;
    const parts = whole || lookingRound || lookingAtNight ? collections : impact.reached.collections;
    for (const { key, collection } of parts) {
      const altered = whole ? 'all' : impact.altered.get(collection);
      const isCast = collection === COLLECTIONS.characters;
      const looking = lookingRound || (lookingAtNight && collection.hiddenByDark === true);
      if (!altered && !looking) continue;
      const items = this.outline[key] as Fields;
      const changes: Fields = {};
      for (const id of this.staleIds(table, collection, items, altered ?? [], looking)) {
        const before = lookup(items, id);
        const after = collection.show(table, this.viewer, id);
        const change = isCast
          ? impact.characterPatch(id, before as Acquaintance, after as Acquaintance)
          : makePatch(before, after);
        if (after !== undefined) items[id] = after;
        else if (before !== undefined) delete items[id];
        if (change === undefined) continue;
        changes[id] = change;
        patch[key] = changes;
        castChanged ||= isCast && (before === undefined || after === undefined);
      }
    }
    return castChanged;
  }

  private staleIds(
    table: Situation,
    { kind, visible, exposed, isOutgrown }: Collection<unknown>,
    items: Fields,
    altered: readonly string[] | 'all',
    looking: boolean,
  ): Iterable<string> {
    if (altered === 'all') return new Set([...idsOf(table, kind), ...Object.keys(items)]);
    if (!looking || !visible) return altered;
    const ids = new Set(altered);
    for (const id of exposed?.(table, this.viewer, this.sight, this.sightOn(table)) ?? table.records.all(kind).keys()) {
      const isShown = Object.hasOwn(items, id);
      if (visible(table, this.viewer, id) !== isShown) ids.add(id);
      else if (isShown && isOutgrown?.(table, this.viewer, id, items[id])) ids.add(id);
    }
    return ids;
  }
}
