// Whether a command, or opening a table, costs more as the table grows. The peer is the smaller table.
import { figure, median } from '../measure.ts';
import { patiently, SEATS, saturate } from './load.ts';
import { OurServer } from './ours.ts';
import { atMost, inRounds, printRows, type Row } from './rows.ts';
import { attack, type Plan, type Seeded, step } from './tables.ts';

const OPENINGS = 5;
const WARM_UP_COMMANDS = 2_000;
const ROUNDS = 7;
const COMMANDS_A_ROUND = 200;

const METHOD = [
  `One server holds all these tables. A command's cost is timed at one table of ${SEATS} sockets at a time, in ${ROUNDS}`,
  `rounds of ${COMMANDS_A_ROUND} commands. The disk's wait would hide growth, so the ratio is the worse of two: by the clock,`,
  "and by the server's processor time. A table holds at most 2,000 tokens. An opening is timed from connecting to",
  'having the whole view, on a newly started server that has opened one other table, and from a current snapshot.',
  'Figures are medians.',
];

async function opening(server: OurServer, spares: Seeded[], pair: Seeded[]): Promise<Row> {
  async function open({ id, seatTokens }: Seeded): Promise<number> {
    const start = performance.now();
    const socket = await patiently(server.sit(id, seatTokens[0]));
    const ms = performance.now() - start;
    socket.terminate();
    return ms;
  }
  const results = await inRounds(OPENINGS, pair, async (table) => {
    await server.restart();
    for (const spare of spares) await open(spare);
    return open(table);
  });
  const [small = 0, large = 0] = results.map(median);
  return {
    measure: 'Opening a table with 100,000 log entries',
    ours: `${figure(large)} ms`,
    beside: `with 1,000: ${figure(small)} ms`,
    ...atMost(large / small, 2),
  };
}

async function cost(measure: string, server: OurServer, pair: Seeded[], command: typeof attack): Promise<Row> {
  const parties = await patiently(Promise.all(pair.map((table) => server.join(table, command))));
  const play = (commands: number, rounds: number): Promise<{ clockMs: number; cpuMs: number }[][]> =>
    inRounds(rounds, parties, (party) => saturate({ tables: [party], cpuMs: server.cpuMs }, (done) => done < commands));
  await play(WARM_UP_COMMANDS / 2, 1);
  const results = await play(COMMANDS_A_ROUND, ROUNDS);
  await patiently(Promise.all(parties.map((party) => party.leave())));
  const [smallClock = 0, largeClock = 0] = results.map((rounds) => median(rounds.map(({ clockMs }) => clockMs)));
  const [smallCpu = 0, largeCpu = 0] = results.map((rounds) => median(rounds.map(({ cpuMs }) => cpuMs)));
  return {
    measure,
    ours: `${figure(largeClock)} ms, processor ${figure(largeCpu)} ms`,
    beside: `with a tenth: ${figure(smallClock)} ms, processor ${figure(smallCpu)} ms`,
    ...atMost(Math.max(largeClock / smallClock, largeCpu / smallCpu), 1.5),
  };
}

export async function growth(): Promise<void> {
  const server = new OurServer();
  const tables = async (...plans: Plan[]): Promise<Seeded[]> =>
    (await inRounds(1, plans, (plan) => server.seed(plan))).flat(2);
  try {
    const crowded = await tables({ tokens: 200 }, { tokens: 2_000 });
    const foggy = await tables({ tokens: 200, fog: true }, { tokens: 2_000, fog: true });
    const spare = await tables({ tokens: 400, entries: 1_000 });
    const short = await tables({ tokens: 400, entries: 1_000 });
    const long = await tables({ tokens: 400, entries: 10_000 });
    const longest = await tables({ tokens: 400, entries: 100_000 });
    const opened = await opening(server, spare, [...short, ...longest]);
    printRows('The server as a table grows', METHOD, [
      await cost('An attack among 2,000 tokens', server, crowded, attack),
      await cost("A player's step in fog, on open ground, among 2,000 tokens", server, foggy, step),
      await cost('An attack after 100,000 log entries', server, [...long, ...longest], attack),
      opened,
    ]);
  } finally {
    await server.stop();
  }
}
