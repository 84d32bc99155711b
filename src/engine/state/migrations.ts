import type { Fields } from '../base/json.ts';
import type { Kind, Pack, StoredRecord } from './kinds.ts';
import { STARTER } from './packs.ts';
import { type Revisions, revisedPack, withRevisedEntries } from './revisions.ts';
import { withTypedEffects } from './typed-effects.ts';

/** As much of a ruleset as a step may know. */
interface Game {
  id: string;
  revisions?: Revisions;
}

type Step = (value: unknown, game: Game, id: string) => unknown;
export type Migrations = Partial<Record<Kind, readonly Step[]>>;

const revisePack: Step = (pack, { revisions }, id) => revisedPack(revisions, pack as Pack, id === STARTER);
const reviseSheet: Step = (sheet, { revisions }) => withRevisedEntries(revisions, sheet as Fields);

/** For each kind, the steps from version 1 to today's. One chain serves snapshots, the log, undo and imports. */
export const MIGRATIONS: Migrations = {
  vitals: [withTypedEffects],
  // A revision leaves alone what already has it, so each new round of them is the same step again.
  pack: [revisePack, revisePack],
  sheet: [reviseSheet, reviseSheet],
};

export function versionOf(kind: Kind, migrations: Migrations = MIGRATIONS): number {
  return 1 + (migrations[kind]?.length ?? 0);
}

function migrate({ kind, id, v: version, value }: StoredRecord, game: Game, migrations: Migrations): unknown {
  if (version > versionOf(kind, migrations)) {
    throw new Error(`It holds a ${kind} record of version ${version}, from a newer Makimono. Upgrade to open it.`);
  }
  if (value === undefined) return undefined;
  return (migrations[kind] ?? []).slice(version - 1).reduce<unknown>((old, step) => step(old, game, id), value);
}

export function migrateRecord(record: StoredRecord, game: Game, migrations = MIGRATIONS): StoredRecord {
  const { kind, id } = record;
  return {
    kind,
    id,
    v: versionOf(kind, migrations),
    value: migrate(record, game, migrations),
  } as StoredRecord;
}
