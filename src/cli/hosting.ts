import type { Command } from 'commander';
import { withAddress, withLocation } from './hosting-options.ts';

const tasks = (): Promise<typeof import('./hosting-tasks.ts')> => import('./hosting-tasks.ts');

/** What a host does beside the server. All but `move` work while it runs. */
export function addHostingCommands(program: Command): void {
  withAddress(withLocation(program.command('seat')))
    .description("print a new link to a table's GM seat; with no table, list the tables")
    .argument('[table]', 'its id or name')
    .action(async (table, options) => (await tasks()).seat(table, options));

  withLocation(program.command('backup'))
    .description('back up every table that has changed, now')
    .action(async (options) => (await tasks()).backup(options));

  withAddress(withLocation(program.command('restore')))
    .description('make a new table from a backup or an exported file; with no file, list the backups')
    .argument('[file]')
    .action(async (file, options) => (await tasks()).restore(file, options));

  withLocation(program.command('move'))
    .description("copy the data folder's tables into the PostgreSQL that --database names")
    .action(async (options) => (await tasks()).move(options));
}
