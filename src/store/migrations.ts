import { type Migration, Migrator } from 'kysely';
import type { Database } from './database.ts';
import { tables } from './migrations/001-tables.ts';
import { snapshotParts } from './migrations/002-snapshot-parts.ts';
import { seats } from './migrations/003-seats.ts';
import { sparePictures } from './migrations/004-spare-pictures.ts';
import { sealKey } from './migrations/005-seal-key.ts';
import { discord } from './migrations/006-discord.ts';
import type { Step } from './migrations/step.ts';

/** By name, in order. One that has been released never changes. */
const STEPS: Record<string, Step> = {
  '001-tables': tables,
  '002-snapshot-parts': snapshotParts,
  '003-seats': seats,
  '004-spare-pictures': sparePictures,
  '005-seal-key': sealKey,
  '006-discord': discord,
};

export function migrationsFor(database: Database): Record<string, Migration> {
  const migrationOf = (step: Step): Migration => ({ up: (transaction) => step(transaction, database) });
  return Object.fromEntries(Object.entries(STEPS).map(([name, step]) => [name, migrationOf(step)]));
}

async function migratorOf(database: Database, migrations: Record<string, Migration>): Promise<Migrator> {
  // With no schema named, Kysely takes another schema's record of migrations for ours.
  const migrationTableSchema = await database.schemaName?.();
  return new Migrator({ db: database.sql, migrationTableSchema, provider: { getMigrations: async () => migrations } });
}

/** Whether Makimono has yet to store anything here. */
export async function isBlank(database: Database): Promise<boolean> {
  const [first] = await (await migratorOf(database, migrationsFor(database))).getMigrations();
  return !first?.executedAt;
}

/** Brings the schema up to date. Returns where the old data was copied first, if there was any to change. */
export async function migrate(database: Database, migrations = migrationsFor(database)): Promise<string | undefined> {
  const migrator = await migratorOf(database, migrations);
  const known = await migrator.getMigrations();
  const isOurs = known[0]?.executedAt !== undefined;
  const due = known.find(({ executedAt }) => !executedAt);
  const copy = due && isOurs ? await database.copyAside(`before-${due.name}`) : undefined;
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    if (isOurs) throw new Error('it was written by a newer Makimono. Upgrade to open it.');
    throw new Error("it holds another program's tables. Give Makimono a database or a schema of its own.");
  }
  if (error) throw error;
  return copy;
}
