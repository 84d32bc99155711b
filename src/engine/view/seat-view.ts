import type { CellSet } from '../../board/index.ts';
import { type Fields, isEqual, lookup, makePatch } from '../json.ts';
import type { Kind } from '../kinds.ts';
import { LAYOUT_KINDS } from '../layout.ts';
import { type Commit, type Entry, entryOf } from '../log.ts';
import type { Change } from '../records.ts';
import { cellsOfSides, fogOf, SIGHT_KINDS, sightOf } from '../sight.ts';
import { Situation } from '../situation.ts';
import type { Table } from '../table.ts';
import { type Viewer, viewerOf } from '../viewer.ts';
import { type Collection, SWEEPING_KINDS } from './part.ts';
import { COLLECTIONS, SINGLES } from './parts.ts';
import type { View, ViewPatch } from './types.ts';

const collections: [string, Collection<unknown>][] = Object.entries(COLLECTIONS);
const singles = Object.entries(SINGLES);
/** A change to one of these can bring other things into sight, beside itself. */
const REVEALING_KINDS: readonly Kind[] = [...LAYOUT_KINDS, 'fog', 'explored', 'profile'];

function build(table: Situation, viewer: Viewer): View {
  const view: Fields = {};
  for (const [key, { show }] of singles) view[key] = show(table, viewer);
  for (const [key, { kind, show }] of collections) {
    const ids = kind === 'profile' ? table.everyone().map(({ id }) => id) : [...table.records.all(kind).keys()].sort();
    view[key] = Object.fromEntries(
      ids.map((id) => [id, show(table, viewer, id)]).filter(([, item]) => item !== undefined),
    );
  }
  return view as unknown as View;
}

/** Seats that share an item before and after a commit share the patch between the two. */
function sharedPatch({ records }: Situation, before: unknown, after: unknown): unknown {
  const made = records.memo('patches', 'any', () => new Map<unknown, { before: unknown; patch: unknown }>());
  const known = made.get(after);
  if (known && known.before === before) return known.patch;
  const patch = makePatch(before, after);
  made.set(after, { before, patch });
  return patch;
}

/** A view is built up, never stripped: a seat gets only what is added for it. */
export function viewOf(table: Table, seat: string): View {
  return build(table.situation(), viewerOf(table.records, seat));
}

/** What a seat is sent after a commit. With neither field, it is sent nothing at all. */
export interface Update {
  patch?: ViewPatch;
  entry?: Entry;
}

/** Keeps one seat's view up to date, looking again only at what a commit could have altered. */
export class SeatView {
  view: View;
  private readonly table: Table;
  private readonly seat: string;
  private viewer: Viewer;
  /** What the view was made with. */
  private sight: CellSet | undefined;

  constructor(table: Table, seat: string) {
    this.table = table;
    this.seat = seat;
    this.viewer = viewerOf(table.records, seat);
    this.sight = this.sightNow();
    this.view = build(table.situation(), this.viewer);
  }

  /** Call it once for each commit, just after the table has applied it. */
  update(commit: Commit): Update {
    // Showing writes nothing, so it needs no scratch copy.
    const table = new Situation(this.table.ruleset, this.table.records);
    const { sides } = this.viewer;
    this.viewer = viewerOf(table.records, this.seat);
    const sweeping =
      commit.changes.some(({ kind }) => SWEEPING_KINDS.includes(kind)) || !isEqual(sides, this.viewer.sides);
    const patch = sweeping ? this.rebuild(table) : this.refresh(table, commit.changes);
    if (sweeping || commit.changes.some(({ kind }) => SIGHT_KINDS.includes(kind))) this.sight = this.sightNow();
    return { patch, entry: entryOf(commit, this.viewer.audiences) };
  }

  private sightNow(): CellSet | undefined {
    return cellsOfSides(this.table.records, this.viewer.sides, sightOf);
  }

  private rebuild(table: Situation): ViewPatch | undefined {
    const before = this.view;
    this.view = build(table, this.viewer);
    return makePatch(before, this.view) as ViewPatch | undefined;
  }

  private refresh(table: Situation, changes: readonly Change[]): ViewPatch | undefined {
    const { viewer } = this;
    const view = this.view as unknown as Record<string, Fields | undefined>;
    const patch: Record<string, Fields> = {};
    const moved = changes.some(({ kind }) => kind === 'token') && fogOf(table.records) !== undefined;
    const looking = !viewer.gm && (moved || changes.some(({ kind }) => REVEALING_KINDS.includes(kind)));
    let castChanged = false;

    for (const [key, collection] of collections) {
      const items = view[key] as Fields;
      for (const id of this.staleIds(table, collection, items, changes, looking)) {
        const [before, after] = [lookup(items, id), collection.show(table, viewer, id)];
        const change = sharedPatch(table, before, after);
        if (change === undefined) continue;
        patch[key] ??= {};
        patch[key][id] = change;
        if (after === undefined) delete items[id];
        else items[id] = after;
        castChanged ||= key === 'characters' && (before === undefined || after === undefined);
      }
    }
    castChanged ||= changes.some(({ kind }) => kind === 'profile');
    for (const [key, { kinds, followsSight, show }] of singles) {
      if (!(followsSight && castChanged) && !changes.some(({ kind }) => kinds.includes(kind))) continue;
      const after = show(table, viewer) as Fields | undefined;
      const change = makePatch(view[key], after);
      if (change !== undefined) patch[key] = change as Fields;
      view[key] = after;
    }
    return Object.keys(patch).length ? patch : undefined;
  }

  private staleIds(
    table: Situation,
    { kind, altered, visible, exposed }: Collection<unknown>,
    items: Fields,
    changes: readonly Change[],
    looking: boolean,
  ): Iterable<string> {
    let ids: Set<string> | undefined;
    for (const change of changes) {
      if (!altered && change.kind !== kind) continue;
      const some = altered?.(change, this.viewer) ?? [change.id];
      if (some === 'all') return new Set([...Object.keys(items), ...table.records.all(kind).keys()]);
      for (const id of some) ids = (ids ?? new Set()).add(id);
    }
    if (looking && visible) {
      for (const id of exposed?.(table, this.sight, this.sightNow()) ?? table.records.all(kind).keys()) {
        if (visible(table, this.viewer, id) !== Object.hasOwn(items, id)) ids = (ids ?? new Set()).add(id);
      }
    }
    return ids ?? [];
  }
}
