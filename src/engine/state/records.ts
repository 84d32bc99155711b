import { type Fields, isEqual } from '../base/json.ts';
import { ByScene } from './by-scene.ts';
import type { Change, Kind, Kinds, StoredRecord, Token } from './kinds.ts';
import { versionOf } from './migrations.ts';
import { TokensByCell } from './tokens-by-cell.ts';

/** The kinds that are drawn on a map. */
export type DrawnKind = 'wall' | 'door' | 'feature' | 'light';

interface Shelf {
  /** In a draft, undefined marks a record as removed. */
  values: Map<string, unknown>;
  /** The slots of the memos that read this kind. */
  readers: readonly number[];
  /** An index by scene, for a table's walls, doors or features. It is made when it is first needed. */
  byScene?: ByScene<{ scene: string }>;
  /** By field, the ids of a table's records that have it. Each is made when it is first needed. */
  byField?: Map<string, Set<string>>;
}

/** What one memo remembers. */
interface Answers {
  has(key: unknown): boolean;
  get(key: unknown): unknown;
  set(key: unknown, answer: unknown): void;
}

const NOTHING: ReadonlyMap<string, never> = new Map<string, never>();

const readers: Partial<Record<Kind, number[]>> = {};
let slots = 0;

function readersOf(kind: Kind): number[] {
  readers[kind] ??= [];
  return readers[kind];
}

/** For `memo`: a place for answers, which a write to any of `kinds` empties. */
export function newSlot(kinds: readonly Kind[]): number {
  for (const kind of new Set(kinds)) readersOf(kind).push(slots);
  return slots++;
}

function hasField(record: unknown, field: string): boolean {
  return (record as Fields | undefined)?.[field] !== undefined;
}

/** A table's records, or a draft laid over them. Values are never changed in place. */
export class Records {
  private readonly base: Records | undefined;
  private readonly shelves = new Map<Kind, Shelf>();
  /** By slot. Null once something that the memo reads has been written here. */
  private memos: (Answers | null | undefined)[] = new Array(slots);
  /** An index by cell of the tokens written here. It is made when it is first needed. */
  private places: TokensByCell | undefined;

  constructor(base?: Records) {
    this.base = base;
  }

  get<K extends Kind>(kind: K, id: string): Kinds[K] | undefined {
    const values = this.shelves.get(kind)?.values;
    const value = values?.get(id);
    if (value !== undefined || !this.base || values?.has(id)) return value as Kinds[K] | undefined;
    return this.base.get(kind, id);
  }

  /** Every record of a kind, by id. Their order means nothing: it differs after an undo or a restart. */
  all<K extends Kind>(kind: K): ReadonlyMap<string, Kinds[K]> {
    const own = this.shelves.get(kind)?.values as Map<string, Kinds[K] | undefined> | undefined;
    if (!this.base) return (own ?? NOTHING) as ReadonlyMap<string, Kinds[K]>;
    if (!own) return this.base.all(kind);
    const merged = new Map(this.base.all(kind));
    for (const [id, value] of own) {
      if (value === undefined) merged.delete(id);
      else merged.set(id, value);
    }
    return merged;
  }

  /** As `all`, for one scene. */
  inScene<K extends DrawnKind>(kind: K, scene: string): ReadonlyMap<string, Kinds[K]> {
    const shelf = this.shelves.get(kind);
    if (!shelf) return this.base?.inScene(kind, scene) ?? new Map();
    if (!this.base) {
      shelf.byScene ??= new ByScene(this.all(kind));
      return shelf.byScene.in(scene) as ReadonlyMap<string, Kinds[K]>;
    }
    const merged = new Map(this.base.inScene(kind, scene));
    for (const [id, value] of shelf.values as Map<string, Kinds[K] | undefined>) {
      if (value?.scene === scene) merged.set(id, value);
      else merged.delete(id);
    }
    return merged;
  }

  /** The ids of the records that have a field, in no order. It costs the same however many lack it. */
  having<K extends Kind>(kind: K, field: keyof Kinds[K] & string): string[] {
    const shelf = this.shelves.get(kind);
    const below = this.base?.having(kind, field) ?? [];
    if (!shelf) return below;
    const own = (): string[] => [...shelf.values.keys()].filter((id) => hasField(shelf.values.get(id), field));
    if (this.base) return [...below.filter((id) => !shelf.values.has(id)), ...own()];
    shelf.byField ??= new Map();
    const ids = shelf.byField.get(field) ?? new Set(own());
    shelf.byField.set(field, ids);
    return [...ids];
  }

  /** The ids of the tokens on a cell, in any scene and in no order. */
  tokensAt(x: number, y: number): readonly string[] {
    const own = this.shelves.get('token')?.values as Map<string, Token | undefined> | undefined;
    const below = this.base?.tokensAt(x, y);
    if (!own) return below ?? [];
    if (!this.places) {
      this.places = new TokensByCell();
      for (const [id, token] of own) this.places.move(id, undefined, token);
    }
    const here = this.places.at(x, y);
    return below?.length ? [...below.filter((id) => !own.has(id)), ...here] : here;
  }

  put<K extends Kind>(kind: K, id: string, value: Kinds[K] | undefined): void {
    let shelf = this.shelves.get(kind);
    if (!shelf) {
      shelf = { values: new Map(), readers: readersOf(kind), byScene: undefined, byField: undefined };
      this.shelves.set(kind, shelf);
    }
    for (const slot of shelf.readers) this.memos[slot] = null;
    if (kind === 'token') this.places?.move(id, shelf.values.get(id) as Token | undefined, value as Token | undefined);
    shelf.byScene?.replace(id, shelf.values.get(id) as Kinds[DrawnKind], value as Kinds[DrawnKind]);
    shelf.byField?.forEach((ids, field) => void (hasField(value, field) ? ids.add(id) : ids.delete(id)));
    if (value === undefined && !this.base) shelf.values.delete(id);
    else shelf.values.set(id, value);
  }

  remove(kind: Kind, id: string): void {
    this.put(kind, id, undefined);
  }

  /** Changes some fields of a record that exists. */
  update<K extends Kind>(kind: K, id: string, fields: Partial<Kinds[K]>): void {
    const value = this.get(kind, id);
    if (!value) throw new Error(`There is no ${kind} record ${id}.`);
    this.put(kind, id, { ...value, ...fields });
  }

  /** For `memo`. A draft shares its base's answers until it writes something that they depend on. */
  answersIn(slot: number, key: unknown): Answers {
    const answers = this.memos[slot];
    if (answers) return answers;
    if (answers === undefined && this.base) return this.base.answersIn(slot, key);
    // An answer about an object, such as a technique, must not keep it alive.
    const fresh: Answers = key === Object(key) ? new WeakMap() : new Map();
    this.memos[slot] = fresh;
    return fresh;
  }

  /** A copy that later writes, here or to the base, do not reach. */
  detached(): Records {
    const copy = new Records(this.base?.detached());
    for (const [kind, { values, readers }] of this.shelves)
      copy.shelves.set(kind, { values: new Map(values), readers });
    copy.memos = this.memos.slice();
    return copy;
  }

  /** Whether this draft wrote any record of these kinds. */
  touched(kinds: readonly Kind[]): boolean {
    return kinds.some((kind) => this.shelves.has(kind));
  }

  /** The ids of the records of a kind that this draft wrote. */
  written(kind: Kind): string[] {
    return [...(this.shelves.get(kind)?.values.keys() ?? [])];
  }

  /** How this draft differs from its base. */
  changes(): Change[] {
    const changes: Change[] = [];
    for (const [kind, { values }] of this.shelves) {
      for (const [id, after] of values) {
        const before = this.base?.get(kind, id);
        if (!isEqual(before, after)) changes.push({ kind, id, v: versionOf(kind), before, after } as Change);
      }
    }
    return changes;
  }

  apply(changes: readonly Change[]): void {
    for (const { kind, id, after } of changes) this.put(kind, id, after);
  }

  /** The records of a table (not of a draft), as a snapshot stores them. */
  *stored(): Iterable<StoredRecord> {
    for (const [kind, { values }] of this.shelves) {
      for (const [id, value] of values) yield { kind, id, v: versionOf(kind), value } as StoredRecord;
    }
  }
}
