// Rolling backups are table files, so one campaign can be restored alone, on either database, even if that is lost.
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import type { Snapshot } from '../../store/ledger.ts';
import type { TableRow } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import { StoredTable } from '../../store/stored-table.ts';
import { newId } from '../base/secrets.ts';
import { EXTENSION } from '../table-file/format.ts';
import { readHostsFile } from '../table-file/read.ts';
import { isIntact, writeBackup } from './backup-file.ts';
import { backUpSealKeys, SEAL_KEYS } from './seal-keys.ts';

const NEWEST_KEPT = 4;
const DAYS_KEPT = 7;
const DELETED_KEPT_MS = 30 * 24 * 3_600_000;
const TOMBSTONE = 'deleted';
const PARTIAL = '.partial';
/** In the name of a backup that goes without something that was damaged in the database. */
const FLAWED = '-flawed';
const FLAWS_TOLD = 20;

export interface Outcome {
  table: string;
  /** Absent if the table has not changed, or on an error. */
  file?: string;
  flaws?: string[];
  error?: unknown;
}

/** Gives a table that is already in memory. */
type Held = (table: string) => Snapshot | undefined;

/**
 * Of one table's backups, named by time and newest first: all but the newest few, the last of each day played, and the
 * last that lacks nothing.
 */
export function outdated(names: readonly string[]): string[] {
  const dayOf = (name: string): string => name.slice(0, 10);
  const days = [...new Set(names.map(dayOf))].slice(0, DAYS_KEPT);
  const daily = days.map((day) => names.find((name) => dayOf(name) === day));
  const whole = names.find((name) => !name.includes(FLAWED));
  return names.slice(NEWEST_KEPT).filter((name) => !daily.includes(name) && name !== whole);
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort().reverse();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}

async function snapshotOf(store: Store, row: TableRow, rulesets: readonly Ruleset[], held?: Held): Promise<Snapshot> {
  return held?.(row.id) ?? (await StoredTable.open(store, row.id, rulesetFor(row.ruleset, rulesets))).snapshot();
}

export class Backups {
  readonly folder: string;
  /** By table, the newest backup if this process has found it sound. */
  private readonly sound = new Map<string, string>();

  constructor(data: string) {
    this.folder = join(data, 'backups');
  }

  /** Every backup's path: table by table, newest first. */
  async list(): Promise<string[]> {
    const paths: string[] = [];
    for (const table of await namesIn(this.folder)) {
      const names = await namesIn(join(this.folder, table));
      paths.push(...names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(this.folder, table, name)));
    }
    return paths;
  }

  /** A database that is empty beside the backups of tables in use has been lost, and must not pass for a new one. */
  async requireNone(): Promise<void> {
    for (const table of await namesIn(this.folder)) {
      const names = await namesIn(join(this.folder, table));
      if (names.includes(TOMBSTONE) || !names.some((name) => name.endsWith(EXTENSION))) continue;
      throw new Error(
        `it is missing or empty, yet ${this.folder} holds backups of its tables. Put the database back, or bring the tables back with "makimono restore". To start afresh, move that folder away.`,
      );
    }
  }

  /** Backs up each table that has changed. One that fails is reported, and stops no other. */
  async *takeAll(store: Store, rulesets: readonly Ruleset[], held?: Held): AsyncGenerator<Outcome> {
    for (const row of await store.tables())
      yield await this.take(store, row, rulesets, held).catch((error: unknown) => ({ table: row.id, error }));
    try {
      await backUpSealKeys(store, this.folder);
    } catch (error) {
      yield { table: SEAL_KEYS, error };
    }
  }

  /** Only a table that was seen to be deleted loses its backups: one that is merely missing may need them. */
  async markDeleted(table: string): Promise<void> {
    const folder = join(this.folder, table);
    if ((await namesIn(folder)).length > 0) await writeFile(join(folder, TOMBSTONE), '');
  }

  async forgetDeleted(now: number = Date.now()): Promise<void> {
    for (const table of await namesIn(this.folder)) {
      const folder = join(this.folder, table);
      if (!(await namesIn(folder)).includes(TOMBSTONE)) continue;
      const { mtimeMs } = await stat(join(folder, TOMBSTONE));
      if (now - mtimeMs > DELETED_KEPT_MS) await rm(folder, { recursive: true, force: true });
    }
  }

  private async take(store: Store, row: TableRow, rulesets: readonly Ruleset[], held?: Held): Promise<Outcome> {
    const { id: table } = row;
    const folder = join(this.folder, table);
    const names = await namesIn(folder);
    const earlier = names.filter((name) => name.endsWith(EXTENSION));
    const head = await store.commits.head(table);
    if (head === undefined) return { table };
    // A table that is here was not deleted, whatever a notice from a copy of it in another schema said.
    if (names.includes(TOMBSTONE)) await rm(join(folder, TOMBSTONE));
    if (await this.isUpToDate(table, earlier[0], head)) return { table };

    await mkdir(folder, { recursive: true, mode: 0o700 });
    const partial = join(folder, newId() + PARTIAL);
    const flaws: string[] = [];
    const onFlaw = (flaw: string): void => void (flaws.length < FLAWS_TOLD && flaws.push(flaw));
    let name: string;
    try {
      const snapshot = await snapshotOf(store, row, rulesets, held);
      await writeBackup(partial, store, snapshot, onFlaw);
      // All that a restore would do, short of storing the table.
      await readHostsFile(partial, rulesets, { onFlaw });
      name = `${new Date().toISOString().replaceAll(':', '')}${flaws.length > 0 ? FLAWED : ''}-${snapshot.seq}${EXTENSION}`;
      await rename(partial, join(folder, name));
    } finally {
      await rm(partial, { force: true });
    }
    this.sound.set(table, name);
    const leftovers = names.filter((other) => other.endsWith(PARTIAL));
    for (const old of [...outdated([name, ...earlier]), ...leftovers]) await rm(join(folder, old), { force: true });
    return { table, file: join(folder, name), ...(flaws.length > 0 && { flaws }) };
  }

  private async isUpToDate(table: string, newest: string | undefined, head: number): Promise<boolean> {
    if (!newest?.endsWith(`-${head}${EXTENSION}`)) return false;
    if (this.sound.get(table) !== newest && !(await isIntact(join(this.folder, table, newest)))) return false;
    this.sound.set(table, newest);
    return true;
  }
}
