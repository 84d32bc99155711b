// A search of a long log, beside reading that log from end to end.
import { SeatClient } from '../src/server/testing/client.ts';
import { figure } from './measure.ts';
import { atMost, printRows, type Row } from './server/rows.ts';
import { seed } from './server/tables.ts';
import { ProbedServer } from './stalls/measure.ts';

const ENTRIES = 100_000;
const METHOD = [
  'A player searches a log of 100,000 attacks on SQLite, over HTTP. The first search after the table opens also makes its',
  "index. Times are the processor time of the built server's main thread, and the hold is the longest stretch of it in",
  'which no other table could have been served.',
];

async function search(): Promise<void> {
  const server = new ProbedServer();
  async function timed(work: () => Promise<unknown>): Promise<{ ms: number; holdMs: number }> {
    const before = await server.read();
    await work();
    const { usedMs, cpuMs } = await server.read();
    return { ms: usedMs - before.usedMs, holdMs: cpuMs };
  }
  try {
    const [table] = await seed({ data: server.data }, { tokens: 40, entries: ENTRIES });
    await server.start();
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
    await server.stop();
  }
}

await search();
