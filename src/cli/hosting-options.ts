import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from './arguments.ts';
import { UsageError } from './failure.ts';

const DEFAULT_PORT = 4680;

/** A flag that the environment can set too: `--host-key` is `MAKIMONO_HOST_KEY`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`MAKIMONO_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

/** Commander would repeat a bad value in its message, and this one may hold a password. */
function postgresUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new UsageError('A database is a URL such as postgres://user:password@host/name. For SQLite, use --data.');
}

function origin(text: string): string {
  const url = /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url?.pathname !== '/') throw new InvalidArgumentError('It must be like https://play.example.org, with no path.');
  return url.origin;
}

export function hostNames(text: string): string[] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (names.every((name) => /^[\w.-]+$/.test(name))) return names;
  throw new InvalidArgumentError('Write play.example.org or .example.org, with no https://, port or *.');
}

/** It travels in a header, which holds only Latin-1 and loses spaces at its ends. */
export function hostKey(text: string): string {
  if (text === text.trim() && /^[ -~\xa0-\xff]*$/.test(text)) return text;
  throw new UsageError('A host key may hold only Latin letters, digits and punctuation, with no space at either end.');
}

/** Where the tables are kept. */
export function withLocation(command: Command): Command {
  return command
    .addOption(setting('--data <dir>', 'the folder for tables and backups').default('makimono-data'))
    .addOption(setting('--database <url>', 'keep tables in PostgreSQL, not in the folder').argParser(postgresUrl));
}

/** Where browsers find them. */
export function withAddress(command: Command): Command {
  return command
    .addOption(setting('--port <port>', "the server's port").argParser(wholeNumber(0, 65_535)).default(DEFAULT_PORT))
    .addOption(setting('--public-url <url>', 'the address that players use, behind a proxy').argParser(origin));
}
