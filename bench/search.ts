// A search of a long log, beside reading that log from end to end. All in one process, by processor time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rulesets } from '../src/rulesets/index.ts';
import { startServer } from '../src/server/server.ts';
import { SeatClient } from '../src/server/testing/client.ts';
import { figure } from './measure.ts';
import { atMost, printRows, type Row } from './server/rows.ts';
import { seed } from './server/tables.ts';

const ENTRIES = 100_000;
const METHOD = [
  'A player searches a log of 100,000 attacks on SQLite, over HTTP. The first search after the table opens also makes its',
  'index. The hold is the longest stretch of processor time for which no other table could have been served.',
];

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function timed(work: () => Promise<unknown>): Promise<{ ms: number; holdMs: number }> {
  const start = cpuMs();
  let [last, holdMs] = [start, 0];
  const ticker = setInterval(() => {
    holdMs = Math.max(holdMs, cpuMs() - last);
    last = cpuMs();
  }, 1);
  await work().finally(() => clearInterval(ticker));
  return { ms: cpuMs() - start, holdMs };
}

async function search(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'makimono-'));
  const [table] = await seed({ data }, { tokens: 40, entries: ENTRIES });
  const server = await startServer({ port: 0, host: '127.0.0.1', rulesets, data, logStream: { write() {} } });
  try {
    const player = new SeatClient(server.url, { id: `${table?.id}`, token: `${table?.seatTokens[1]}`, invite: '' });
    await player.send({ type: 'say', text: 'The heron flies' });
    const whole = await timed(() => player.log());
    async function row(measure: string, text: string, most: number): Promise<Row> {
      const { ms, holdMs } = await timed(() => player.call('POST', '/queries', { query: 'search', text }));
      const beside = `reading the log: ${figure(whole.ms)} ms`;
      return { measure, ours: `${figure(ms)} ms, hold ${figure(holdMs)} ms`, beside, ...atMost(ms / whole.ms, most) };
    }
    printRows('Search', METHOD, [
      await row('A common word, with no index', 'sword', 0.05),
      await row('A rare word, which makes the index', 'heron', 1),
      await row('Another rare word', 'lantern', 0.05),
    ]);
  } finally {
    await server.close();
    rmSync(data, { recursive: true, force: true });
  }
}

await search();
