import { partOfTable, type Step } from './step.ts';

export const discord: Step = async ({ schema }) => {
  const steps = [
    partOfTable(schema, 'webhooks')
      .addColumn('address', 'text')
      .addColumn('seen', 'integer', (column) => column.notNull())
      .addColumn('wake_at', 'double precision')
      .addColumn('lease', 'text', (column) => column.notNull())
      .addColumn('busy_until', 'double precision', (column) => column.notNull())
      .addColumn('progress', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('webhooks_key', ['table_id']),
    partOfTable(schema, 'discord_users')
      .addColumn('seat', 'text', (column) => column.notNull())
      .addColumn('user_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('discord_users_key', ['table_id', 'seat']),
  ];
  for (const step of steps) await step.execute();
};
