// Whether a command, or opening a table, costs more as the table grows. The peer is the smaller table.
import { figure, median } from '../measure.ts';
import { patiently, SEATS, saturate } from './load.ts';
import { OurServer } from './ours.ts';
import { atMost, inRounds, printRows, type Row } from './rows.ts';
import { attack, type Plan, type Seeded, seed, step } from './tables.ts';

const OPENINGS = 5;
const WARM_UP_COMMANDS = 2_000;
const ROUNDS = 7;
const COMMANDS_A_ROUND = 200;

const PLANS = {
  spare: { tokens: 400, entries: 1_000, fog: true },
  few: { tokens: 200 },
  many: { tokens: 2_000 },
  fewInFog: { tokens: 200, fog: true },
  manyInFog: { tokens: 2_000, fog: true },
  short: { tokens: 400, entries: 1_000 },
  long: { tokens: 400, entries: 10_000 },
  longest: { tokens: 400, entries: 100_000 },
} satisfies Record<string, Plan>;

const METHOD = [
  `One server holds all these tables. A command's cost is timed at one table of ${SEATS} sockets at a time, in ${ROUNDS}`,
  `rounds of ${COMMANDS_A_ROUND} commands. The disk's wait would hide growth, so the ratio is the worse of two: by the clock,`,
  "and by the server's processor time. A table holds at most 2,000 tokens. An opening is timed from connecting to",
  'having the whole view, on a newly started server that has opened one other table, and from a current snapshot.',
  'Figures are medians.',
];

async function opening(server: OurServer, spare: Seeded, pair: Seeded[]): Promise<Row> {
  async function open({ id, seatTokens }: Seeded): Promise<number> {
    const start = performance.now();
    const socket = await patiently(server.sit(id, seatTokens[0]));
    const ms = performance.now() - start;
    socket.terminate();
    return ms;
  }
  const results = await inRounds(OPENINGS, pair, async (table) => {
    await server.restart();
    await open(spare);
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

async function cost(server: OurServer, pair: Seeded[], command: typeof attack): Promise<Omit<Row, 'measure'>> {
  const parties = await patiently(Promise.all(pair.map((table) => server.join(table, command))));
  const play = (commands: number, rounds: number): Promise<{ clockMs: number; cpuMs: number }[][]> =>
    inRounds(rounds, parties, (party) => saturate({ tables: [party], cpuMs: server.cpuMs }, (done) => done < commands));
  await play(WARM_UP_COMMANDS / 2, 1);
  const results = await play(COMMANDS_A_ROUND, ROUNDS);
  await patiently(Promise.all(parties.map((party) => party.leave())));
  const [smallClock = 0, largeClock = 0] = results.map((rounds) => median(rounds.map(({ clockMs }) => clockMs)));
  const [smallCpu = 0, largeCpu = 0] = results.map((rounds) => median(rounds.map(({ cpuMs }) => cpuMs)));
  return {
    ours: `${figure(largeClock)} ms, processor ${figure(largeCpu)} ms`,
    beside: `with a tenth: ${figure(smallClock)} ms, processor ${figure(smallCpu)} ms`,
    ...atMost(Math.max(largeClock / smallClock, largeCpu / smallCpu), 1.5),
  };
}

export async function growth(): Promise<void> {
  const server = new OurServer();
  try {
    const seeded = await seed(server.data, Object.values(PLANS));
    const table = (name: keyof typeof PLANS): Seeded => seeded[Object.keys(PLANS).indexOf(name)] as Seeded;
    const opened = await opening(server, table('spare'), [table('short'), table('longest')]);
    printRows('The server as a table grows', METHOD, [
      { measure: 'An attack among 2,000 tokens', ...(await cost(server, [table('few'), table('many')], attack)) },
      {
        measure: "A player's step in fog, on open ground, among 2,000 tokens",
        ...(await cost(server, [table('fewInFog'), table('manyInFog')], step)),
      },
      {
        measure: 'An attack after 100,000 log entries',
        ...(await cost(server, [table('long'), table('longest')], attack)),
      },
      opened,
    ]);
  } finally {
    await server.stop();
  }
}
