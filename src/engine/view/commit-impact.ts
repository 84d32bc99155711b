import { type Fields, makePatch } from '../base/json.ts';
import { MEMORY_KINDS } from '../perception/sight.ts';
import type { Viewer } from '../perception/viewer.ts';
import { Situation } from '../ruleset/situation.ts';
import type { Kind } from '../state/kinds.ts';
import { type Commit, type Entry, logEntryOf, versionFor } from '../state/log.ts';
import { Records } from '../state/records.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import { partyScene } from '../state/whereabouts.ts';
import { type Acquaintance, characterView, isDistant, isOwnSide, privatePart, sharedPart } from './characters.ts';
import type { Collection, ReadableTable, Single } from './part.ts';
import { COLLECTIONS, SINGLES } from './parts.ts';

/** A change to one of these can alter anything that a seat is shown. */
const SWEEPING_KINDS: readonly Kind[] = ['settings', 'houseRules', 'seat', 'control', 'scene', 'pack'];
const LOOKING_KINDS: readonly Kind[] = [...MEMORY_KINDS, 'light'];
export const collections = Object.entries<Collection<unknown>>(COLLECTIONS).map(([key, collection]) => ({
  key,
  collection,
}));
export const singles = Object.entries<Single<unknown>>(SINGLES).map(([key, single]) => ({ key, single }));

/** What a commit means for views, worked out once for all the seats. Make it just after the table has applied it. */
export class CommitImpact {
  /** Showing writes nothing, so it needs no scratch copy. */
  readonly table: Situation;
  readonly isSweeping: boolean;
  /** It may have changed which scene a seat is shown, or with whose eyes. */
  readonly movesViewers: boolean;
  /** It may have changed what anybody sees. Most commits have not. */
  readonly movesSight: boolean;
  /** For each collection that the commit reached, the ids of the items that it can have altered. */
  readonly altered = new Map<Collection<unknown>, readonly string[] | 'all'>();
  /** The parts of a view that are made from what it changed. */
  readonly reached: { collections: typeof collections; singles: typeof singles };
  private readonly commit: Commit;
  private readonly kinds: Kind[] = [];
  private readonly entries = new Map<LogVersion | undefined, Entry | undefined>();
  private readonly patches = { known: new Map<string, unknown>(), unknown: new Map<string, unknown>() };
  private readonly between = new Map<unknown, { after: unknown; patch: unknown }>();
  private earlier: Situation | undefined;

  constructor({ ruleset, records }: ReadableTable, commit: Commit) {
    this.table = new Situation(ruleset, records, partyScene(records));
    this.commit = commit;
    for (const { kind } of commit.changes) if (!this.kinds.includes(kind)) this.kinds.push(kind);
    this.isSweeping = this.touches(SWEEPING_KINDS);
    this.movesViewers = this.isSweeping || this.touches(['profile', 'token', 'following']);
    this.movesSight = this.touches(LOOKING_KINDS);
    this.reached = { collections: [], singles: singles.filter(({ single }) => this.touches(single.kinds)) };
    for (const part of collections) {
      const ids = this.alteredIn(part.collection);
      if (ids.length === 0) continue;
      this.altered.set(part.collection, ids);
      this.reached.collections.push(part);
    }
  }

  touches(kinds: readonly Kind[]): boolean {
    for (const kind of this.kinds) if (kinds.includes(kind)) return true;
    return false;
  }

  alters({ kinds, concerns }: Single<unknown>, viewer: Viewer): boolean {
    if (!concerns) return this.touches(kinds);
    return this.commit.changes.some((change) => kinds.includes(change.kind) && concerns(change, viewer));
  }

  entryFor(audiences: readonly string[]): Entry | undefined {
    const told = versionFor(this.commit.told, audiences);
    if (!this.entries.has(told)) this.entries.set(told, logEntryOf(this.commit, audiences));
    return this.entries.get(told);
  }

  /** The commit's changes to the records of one kind, by id. */
  patchForKind(kind: Kind): Fields | undefined {
    if (!this.touches([kind])) return undefined;
    const patch: Fields = {};
    for (const change of this.commit.changes) {
      if (change.kind === kind) patch[change.id] = makePatch(change.before, change.after);
    }
    return patch;
  }

  /** `makePatch`, done once for the seats that are shown the very same values. */
  patchBetween(before: unknown, after: unknown): unknown {
    const made = this.between.get(before);
    if (made && made.after === after) return made.patch;
    const patch = makePatch(before, after);
    this.between.set(before, { after, patch });
    return patch;
  }

  /** For a seat that was shown a character in one way before the commit, and is now due another or the same. */
  characterPatch(id: string, was: Acquaintance | undefined, is: Acquaintance | undefined): unknown {
    if (was !== is || (is && isDistant(is)))
      return makePatch(was && characterView(this.before, id, was), is && characterView(this.table, id, is));
    if (is === undefined) return undefined;
    const shared = this.sharedPatch(id, isOwnSide(is));
    if (!this.isSweeping && !this.touches(['profile', 'standing'])) return shared;
    const own = makePatch(privatePart(this.before, id, is), privatePart(this.table, id, is));
    return own === undefined ? shared : { ...(shared as Fields), ...(own as Fields) };
  }

  private sharedPatch(id: string, known: boolean): unknown {
    const made = known ? this.patches.known : this.patches.unknown;
    if (!made.has(id)) {
      const part = (table: Situation): unknown => sharedPart(table, id, known, this.touches(['sheet']));
      made.set(id, makePatch(part(this.before), part(this.table)));
    }
    return made.get(id);
  }

  /** The table as it was before the commit. */
  private get before(): Situation {
    if (this.earlier) return this.earlier;
    const records = new Records(this.table.records);
    for (const { kind, id, before } of this.commit.changes) records.put(kind, id, before);
    this.earlier = new Situation(this.table.ruleset, records, partyScene(records));
    return this.earlier;
  }

  private alteredIn({ kind, altered }: Collection<unknown>): readonly string[] | 'all' {
    if (this.isSweeping) return 'all';
    const ids: string[] = [];
    for (const change of this.commit.changes) {
      const some = altered ? altered(change) : change.kind === kind ? [change.id] : [];
      if (some === 'all') return some;
      ids.push(...some);
    }
    return ids.length > 1 ? [...new Set(ids)] : ids;
  }
}
