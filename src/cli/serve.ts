import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { MB, SERVER_LIMITS } from '../server/base/limits.ts';
import type { Settings } from '../server/base/settings.ts';
import type { RunningServer } from '../server/server.ts';
import { wholeNumber } from './arguments.ts';
import { hostKey, hostNames, setting, withAddress, withLocation } from './hosting-options.ts';
import { SHARING, share } from './share.ts';

interface ServeOptions extends Omit<Settings, 'share'> {
  lan?: boolean;
  share?: boolean;
  rate: number;
  maxTables: number;
  maxTableMb: number;
}

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const count = wholeNumber(0, 1e9);

async function announce({ url, lanUrls, api }: RunningServer, options: ServeOptions): Promise<void> {
  const { lan, publicUrl, openToAll } = options;
  const lines = [`Makimono is running at ${url}`, `Tables are kept in ${api.lobby.host.store.database.name}`];
  const shared = publicUrl ? [publicUrl] : lanUrls;
  if (shared.length > 0) lines.push(`Other devices can open ${shared.join(' or ')}`);
  else if (lan) lines.push('This machine is on no network.');
  else if (!options.share)
    lines.push('To let in phones on your network, add --lan. For friends far away, add --share.');
  // A key that the host chose stays out of the output, which may be a log.
  const key = api.settings.hostKey;
  if (key && !options.hostKey)
    lines.push(`To make tables, open the host's link, and keep it to yourself: ${publicUrl ?? url}/#host-key=${key}`);
  if (openToAll) lines.push('Anyone who can reach this server may make tables.');
  if (options.share) lines.push(SHARING);
  if (lan) lines.push('', (await import('uqr')).renderUnicodeCompact(shared[0] ?? url, { border: 2 }));
  console.log(lines.join('\n'));
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const [stray] = command.args;
  if (stray !== undefined) command.error(`error: unknown command '${stray}'. See: makimono --help`);
  const { startServer } = await import('../server/server.ts');
  const server = await startServer({
    ...options,
    data: resolve(options.data),
    host: options.lan ? '0.0.0.0' : options.host,
    share: options.share ? 'opening' : undefined,
    limits: { seatRate: options.rate, tables: options.maxTables, tableBytes: options.maxTableMb * MB },
  });
  // On a machine with memory to spare, V8 would let garbage grow to three times what the tables take.
  setFlagsFromString('--heap-growing-percent=40');
  const tunnel = options.share ? await share(server) : undefined;
  // A full disk under the log must not end the game.
  process.stderr.on('error', () => {});
  const stop = (): void => {
    // A second signal ends the program at once.
    process.off('SIGTERM', stop).off('SIGINT', stop);
    void tunnel?.close();
    void server.close();
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  await announce(server, options);
  // Somebody at a terminal is about to open the home page, which would wait for the missions to be read.
  if (process.stdout.isTTY) await server.api.inject('/api/mission-covers');
}

export function addServeCommand(program: Command): void {
  const { seatRate, tables, tableBytes } = SERVER_LIMITS;
  withAddress(withLocation(program.command('serve', { isDefault: true })))
    .description('run the tabletop (the default)')
    .addOption(setting('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .option('--lan', 'listen on all interfaces, and print a QR code')
    .addOption(
      new Option('--share', 'let friends in over the internet, through a Cloudflare quick tunnel').conflicts([
        'publicUrl',
        'trustProxy',
        'openToAll',
      ]),
    )
    .addOption(
      setting('--host-key <key>', "the key for making tables, in place of the server's own").argParser(hostKey),
    )
    .addOption(new Option('--open-to-all', 'let anyone make tables, with no host key').conflicts('hostKey'))
    .addOption(
      setting('--allow-host <names>', 'further host names to answer to, with commas between').argParser(hostNames),
    )
    .addOption(
      setting('--trust-proxy <count>', 'how many reverse proxies stand in front').argParser(wholeNumber(0, 10)),
    )
    .addOption(setting('--log-level <level>', 'info logs every request').choices(LEVELS).default('warn'))
    .addOption(
      setting('--backup-minutes <n>', 'how often changed tables are backed up; 0 for never')
        .argParser(wholeNumber(0, 10_080))
        .default(30),
    )
    .addOption(setting('--rate <n>', 'requests a second from a seat; 0 for any').argParser(count).default(seatRate))
    .addOption(setting('--max-tables <n>', 'how many tables there may be').argParser(count).default(tables))
    .addOption(
      setting('--max-table-mb <n>', "the room for one table's log and pictures")
        .argParser(wholeNumber(0, 4_000))
        .default(tableBytes / MB),
    )
    .allowExcessArguments()
    .action(serve);
}
