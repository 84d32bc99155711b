import type { Step } from './step.ts';

export const sealKey: Step = ({ schema }) =>
  schema
    .createTable('seal_key')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('key', 'text', (column) => column.notNull())
    .execute();
