import { type CreateTableBuilder, type Migration, Migrator } from 'kysely';
import type { Database } from './database.ts';

/** By name, in order. One that has been released never changes. */
export function migrationsFor({ blobType }: Database): Record<string, Migration> {
  return {
    '001-tables': {
      async up({ schema }) {
        const partOfTable = (name: string): CreateTableBuilder<string, string> =>
          schema
            .createTable(name)
            .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'));
        const steps = [
          schema
            .createTable('tables')
            .addColumn('id', 'text', (column) => column.primaryKey())
            .addColumn('ruleset', 'text', (column) => column.notNull())
            .addColumn('invite_hash', 'text', (column) => column.notNull()),
          partOfTable('tokens')
            .addColumn('hash', 'text', (column) => column.notNull())
            .addColumn('seat', 'text', (column) => column.notNull())
            .addPrimaryKeyConstraint('tokens_key', ['table_id', 'hash']),
          partOfTable('commits')
            .addColumn('seq', 'integer', (column) => column.notNull())
            .addColumn('id', 'text', (column) => column.notNull())
            .addColumn('undoes', 'integer')
            .addColumn('command', 'text')
            .addColumn('reply', 'text')
            .addColumn('account', 'text', (column) => column.notNull())
            .addColumn('changes', 'text', (column) => column.notNull())
            .addPrimaryKeyConstraint('commits_key', ['table_id', 'seq'])
            .addUniqueConstraint('commits_command', ['table_id', 'command']),
          schema.createIndex('commits_id').on('commits').columns(['id', 'table_id']),
          schema
            .createIndex('commits_undoes')
            .on('commits')
            .columns(['table_id', 'undoes'])
            .where('undoes', 'is not', null),
          partOfTable('snapshots')
            .addColumn('seq', 'integer', (column) => column.notNull())
            .addColumn('log_size', 'double precision', (column) => column.notNull())
            .addColumn('records', 'text', (column) => column.notNull())
            .addPrimaryKeyConstraint('snapshots_key', ['table_id']),
          partOfTable('pictures')
            .addColumn('id', 'text', (column) => column.notNull())
            .addColumn('seat', 'text', (column) => column.notNull())
            .addColumn('type', 'text', (column) => column.notNull())
            .addColumn('bytes', blobType, (column) => column.notNull())
            .addPrimaryKeyConstraint('pictures_key', ['table_id', 'id']),
        ];
        for (const step of steps) await step.execute();
      },
    },
  };
}

/** Brings the schema up to date. Returns where the old data was copied first, if there was any to change. */
export async function migrate(database: Database, migrations = migrationsFor(database)): Promise<string | undefined> {
  const migrator = new Migrator({ db: database.sql, provider: { getMigrations: async () => migrations } });
  const known = await migrator.getMigrations();
  const due = known.find(({ executedAt }) => !executedAt);
  const copy = due && known[0]?.executedAt ? await database.copyAside(`before-${due.name}`) : undefined;
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message))
    throw new Error('it was written by a newer Makimono. Upgrade to open it.');
  if (error) throw error;
  return copy;
}
