#!/usr/bin/env node
// Each subcommand loads its heavy modules inside its action, so that `roll` does not wait for the server's.
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { addCheckPackCommand } from './check-pack.ts';
import { BAD_INPUT, describeError } from './failure.ts';
import { addGenerateCommand } from './generate.ts';
import { addHostingCommands } from './hosting.ts';
import { addImportMapCommand } from './import-map.ts';
import { addImportSheetsCommand } from './import-sheets.ts';
import { addOddsCommand } from './odds.ts';
import { addPlayCommand } from './play.ts';
import { addRollCommand } from './roll.ts';
import { addServeCommand } from './serve.ts';
import { addSimulateCommand } from './simulate.ts';

const manifest: { version: string; description: string } = createRequire(import.meta.url)('../../package.json');
const program = new Command('makimono').description(manifest.description).version(manifest.version).exitOverride();

addServeCommand(program);
addRollCommand(program);
addImportMapCommand(program);
addOddsCommand(program);
addPlayCommand(program);
addSimulateCommand(program);
addGenerateCommand(program);
addImportSheetsCommand(program);
addCheckPackCommand(program);
addHostingCommands(program);

function fail(error: unknown): void {
  process.stderr.write(`makimono: ${describeError(error)}\n`);
  process.exitCode = BAD_INPUT;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is not a failure.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else fail(error);
}
