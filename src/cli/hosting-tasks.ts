import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { requireFile } from '../content/files/disk.ts';
import { keeperOf } from '../engine/state/keeper.ts';
import { GM } from '../engine/state/kinds.ts';
import { rulesetFor, rulesets } from '../rulesets/index.ts';
import { Backups } from '../server/backups/backups.ts';
import { sealKeysIn } from '../server/backups/seal-keys.ts';
import { issueToken } from '../server/base/secrets.ts';
import { readHeader } from '../server/table-file/header.ts';
import { importTable } from '../server/table-file/import.ts';
import { readHostsFile } from '../server/table-file/read.ts';
import { type Copied, copyKeys, copyTable } from '../store/copy.ts';
import { type Location, type Opening, openStore } from '../store/open.ts';
import type { TableRow } from '../store/schema.ts';
import { SQLITE_FILE } from '../store/sqlite/sqlite.ts';
import type { Store } from '../store/store.ts';
import { StoredTable } from '../store/stored-table.ts';
import { ANSWER_IS_NO, UsageError } from './failure.ts';

interface Options extends Location {
  port: number;
  publicUrl?: string;
}

async function withStore<T>(location: Location, work: (store: Store) => Promise<T>, opening?: Opening): Promise<T> {
  const onCopy = (copy: string): void => console.error(`The database was copied to ${copy}, then migrated.`);
  const onBlank = (): Promise<void> => new Backups(location.data).requireNone();
  const store = await openStore(location, { onBlank, onCopy, ...opening });
  return work(store).finally(() => store.close());
}

function hasDatabase({ database, data }: Location): boolean {
  return Boolean(database) || existsSync(resolve(data, SQLITE_FILE));
}

/** Opening a store makes an empty one, which would hide a mistaken folder. */
function existing(location: Location): Location {
  if (hasDatabase(location)) return location;
  throw new UsageError(`There are no tables in ${resolve(location.data)}. Name the server's folder with --data.`);
}

function linkTo(table: string, secret: string, { port, publicUrl = `http://127.0.0.1:${port}` }: Options): string {
  return `${publicUrl}/t/${table}#${secret}`;
}

function reportFault(subject: string, error: unknown): void {
  console.error(`makimono: ${subject}: ${error instanceof Error ? error.message : 'it cannot be opened.'}`);
  process.exitCode = ANSWER_IS_NO;
}

type Listed = TableRow & { name: string; keeper: string };

async function listed(store: Store, row: TableRow): Promise<Listed> {
  try {
    const { table } = await StoredTable.open(store, row.id, rulesetFor(row.ruleset));
    return { ...row, name: table.situation().settings.name, keeper: keeperOf(table.records) };
  } catch {
    return { ...row, name: '(cannot be opened)', keeper: GM };
  }
}

export function seat(wanted: string | undefined, options: Options): Promise<void> {
  return withStore(existing(options), async (store) => {
    const rows = await store.tables();
    const byId = rows.filter(({ id }) => id === wanted);
    const tables: Listed[] = [];
    for (const row of byId.length ? byId : rows) tables.push(await listed(store, row));
    tables.sort((a, b) => a.name.localeCompare(b.name));
    const listOf = (some: Listed[]): string =>
      some.map(({ id, name, ruleset }) => `${id}  ${name} (${ruleset})`).join('\n');
    if (wanted === undefined)
      return console.log(
        tables.length ? `${listOf(tables)}\n\nFor a link: makimono seat TABLE` : 'There are no tables.',
      );

    const matches = tables.filter(({ id, name }) => id === wanted || name.toLowerCase() === wanted.toLowerCase());
    const [table, another] = matches;
    if (!table) throw new UsageError(`There is no table "${wanted}". To list them: makimono seat`);
    if (another) throw new UsageError(`Several tables are called "${wanted}". Give the id:\n${listOf(matches)}`);
    const { keeper } = table;
    const link = linkTo(table.id, `token=${await issueToken(store, table.id, keeper)}`, options);
    console.log(
      `Whoever opens this link is ${keeper === GM ? 'the GM' : 'the first player'} of ${table.name}:\n${link}`,
    );
  });
}

export function backup(options: Location): Promise<void> {
  return withStore(existing(options), async (store) => {
    for await (const { table, file, flaws = [], error } of new Backups(options.data).takeAll(store, rulesets)) {
      if (error) reportFault(`table ${table}`, error);
      else console.log(file ?? `${table} has not changed since its last backup.`);
      for (const flaw of flaws) reportFault(`table ${table}`, new Error(`${flaw} The backup goes without it.`));
    }
  });
}

async function listBackups(backups: Backups): Promise<void> {
  const files = await backups.list();
  if (files.length === 0) console.log(`There are no backups in ${resolve(backups.folder)}.`);
  for (const file of files) {
    const header = await readHeader(file).catch(() => undefined);
    console.log(`${file}  ${header?.name ?? '(cannot be read)'}`);
  }
}

export async function restore(file: string | undefined, options: Options): Promise<void> {
  if (file === undefined) return listBackups(new Backups(options.data));
  requireFile(file);
  const inStore = <T>(work: (store: Store) => Promise<T>): Promise<T> =>
    withStore(options, work, { onBlank: undefined });
  // The backups may have been copied elsewhere, or this one taken out of them.
  const kept = (await Promise.all([resolve(file, '../..'), new Backups(options.data).folder].map(sealKeysIn))).flat();
  // It is read once before a database is made, so that a bad file leaves none behind.
  const { table } = await readHostsFile(file, rulesets, {
    sealKeys: async () => [...kept, ...(hasDatabase(options) ? await inStore(({ seats }) => seats.sealKeys()) : [])],
    onFlaw: (flaw) => console.error(`makimono: ${flaw}`),
  });
  const { id, token, invite, seat } = await inStore(async (store) => {
    await store.seats.adoptSealKeys(kept);
    const reading = { sealKeys: () => store.seats.sealKeys(), onFlaw: () => {} };
    return importTable(store, (intake) => readHostsFile(file, rulesets, { ...reading, intake }));
  });
  console.log(`${table.situation().settings.name} is restored, as a new table.`);
  console.log(`${seat ? "The opener's link:" : "The GM's link: "} ${linkTo(id, `token=${token}`, options)}`);
  console.log(`The invitation: ${linkTo(id, `invite=${invite}`, options)}`);
}

const MOVES: Record<Copied, string> = {
  copied: 'copied',
  updated: 'copied again, with what has been played in the folder since',
  'already there': 'already there, and left as it is',
  forked:
    'not copied, since it has been played on both in the folder and in PostgreSQL. To bring the folder\'s over as a second table, run "makimono backup" without --database, then "makimono restore FILE" with it.',
};

export function move(options: Location): Promise<void> {
  if (!options.database) throw new UsageError('Name the PostgreSQL to move to, with --database.');
  async function copyAll(from: Store, to: Store): Promise<void> {
    await copyKeys(from, to);
    for (const table of await from.tables()) {
      const label = `${table.id}  ${(await listed(from, table)).name}`;
      try {
        const copied = await copyTable(from, to, table);
        if (copied === 'forked') throw new Error(MOVES.forked);
        console.log(`${label}: ${MOVES[copied]}`);
      } catch (error) {
        reportFault(label, error);
      }
    }
  }
  // The folder is locked as a server would lock it, so that no play goes on in the old copy meanwhile.
  const folder = existing({ data: options.data });
  return withStore(folder, (from) => withStore(options, (to) => copyAll(from, to)), { exclusive: true });
}
