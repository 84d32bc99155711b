// Throughput, delay and bytes, beside the two peers.
import { figure, median } from '../measure.ts';
import { type Contender, type Party, pace, patiently, SEATS, saturate } from './load.ts';
import { dialectOf, FLAGS, OurServer } from './ours.ts';
import { startBoardgame, startFloor } from './peers.ts';
import { atLeast, atMost, inRounds, printRows, type Row } from './rows.ts';
import { seed, setNumber } from './tables.ts';

const TABLES = 20;
const TOKENS = 400;
const WARM_UP_MS = 4_000;
const ROUNDS = 5;
const ROUND_MS = 1_500;
const EASY_RATE = 40;
const LAPS_A_ROUND = 3;
const MOST_BYTES = 1_000;
const THROUGHPUT = 'Durable commands a second';
const DELAY = `Delay at ${EASY_RATE} commands a second`;

const METHOD = [
  `${TABLES} tables of ${SEATS} sockets and ${TOKENS} tokens on loopback. One command is in flight for each table, and`,
  `is timed until all ${SEATS} sockets have its update. Each server has a process of its own, and one client drives all.`,
  `They warm up, then take turns for ${ROUNDS} rounds. Figures are medians.`,
  '',
  `- Makimono: the built server with \`${FLAGS.join(' ')}\`, on SQLite, synced before anyone is told. The command is a`,
  "  Naruto Wars sword attack on a player's character. It rolls to hit and, 19 times in 20, for damage. Every seat is",
  '  sent the new hit points and its own version of the log card. There is no fog, so every seat sees every token.',
  '- boardgame.io: in memory, production mode, undo off, no secrets. A move rolls two dice and changes one number.',
  '- The floor: bare `ws` and one short SQLite row a command, committed in groups and synced as ours are. No rules.',
];

async function throughputs(contenders: Contender[]): Promise<{ rates: number[]; cpuMs: number[] }> {
  await inRounds(1, contenders, (who) => saturate(who, (_done, ms) => ms < WARM_UP_MS));
  const results = await inRounds(ROUNDS, contenders, (who) => saturate(who, (_done, ms) => ms < ROUND_MS));
  return {
    rates: results.map((rounds) => 1000 / median(rounds.map((one) => one.clockMs))),
    cpuMs: results.map((rounds) => median(rounds.map((one) => one.cpuMs))),
  };
}

async function delays(contenders: Contender[]): Promise<number[]> {
  const results = await inRounds(ROUNDS, contenders, ({ tables }) => pace(tables, EASY_RATE, LAPS_A_ROUND));
  return results.map((rounds) => median(rounds.flat()));
}

async function throughput(contenders: Contender[]): Promise<Row[]> {
  const { rates, cpuMs } = await throughputs(contenders);
  const [ours = 0, boardgame = 0, floor = 0] = rates;
  const [ourCpu, boardgameCpu, floorCpu] = cpuMs.map(figure);
  const row = { measure: THROUGHPUT, ours: figure(ours) };
  return [
    { ...row, beside: `boardgame.io ${figure(boardgame)}`, ...atLeast(ours / boardgame, 8) },
    { ...row, beside: `floor ${figure(floor)}`, ...atLeast(ours / floor, 0.25) },
    {
      measure: "The server's processor time a command",
      ours: `${ourCpu} ms`,
      beside: `floor ${floorCpu} ms, boardgame.io ${boardgameCpu} ms`,
    },
  ];
}

async function delay(contenders: Contender[]): Promise<Row> {
  const [ours = 0, boardgame = 0, floor = 0] = await delays(contenders);
  return {
    measure: DELAY,
    ours: `${figure(ours)} ms`,
    beside: `floor ${figure(floor)} ms, boardgame.io ${figure(boardgame)} ms`,
    ...atMost(ours / floor, 2),
  };
}

/** The largest message that any seat was sent for each table's last command. */
function largestUpdates(tables: Party[]): number[] {
  return tables.map(({ bytes }) => Math.max(...bytes));
}

async function bytes({ tables }: Contender, boardgame: Contender): Promise<Row[]> {
  const attack = median(largestUpdates(tables));
  for (const table of tables) table.dialect = dialectOf(setNumber);
  await patiently(Promise.all(tables.map((table) => table.play())));
  const set = Math.max(...largestUpdates(tables));
  return [
    {
      measure: 'Most bytes to a seat for one changed number (`set`), with its log card',
      ours: figure(set),
      beside: `boardgame.io ${figure(median(largestUpdates(boardgame.tables)))}`,
      target: { text: `under ${figure(MOST_BYTES)}`, met: set < MOST_BYTES },
    },
    { measure: 'The same for the attack, whose card explains each roll', ours: figure(attack) },
  ];
}

async function contend(server: OurServer): Promise<Contender> {
  const seeded = await seed(server.location, { tokens: TOKENS }, TABLES);
  await server.start();
  const tables = await patiently(Promise.all(seeded.map((table) => server.join(table))));
  return { tables, cpuMs: server.cpuMs, stop: () => server.stop() };
}

/** There is no target for it, and no peer but our own SQLite. */
export async function racePostgres(database: string): Promise<void> {
  const servers = [new OurServer(database), new OurServer()];
  try {
    const both: Contender[] = [];
    for (const server of servers) both.push(await contend(server));
    const [[rate = 0, sqliteRate = 0], [ms = 0, sqliteMs = 0]] = [(await throughputs(both)).rates, await delays(both)];
    printRows(
      'The server on PostgreSQL',
      ['The same work, with the database on this machine.'],
      [
        { measure: THROUGHPUT, ours: figure(rate), beside: `SQLite ${figure(sqliteRate)}` },
        { measure: DELAY, ours: `${figure(ms)} ms`, beside: `SQLite ${figure(sqliteMs)} ms` },
      ],
    );
  } finally {
    for (const server of servers) await server.stop();
  }
}

export async function race(): Promise<void> {
  const server = new OurServer();
  const peers: Contender[] = [];
  try {
    const ours = await contend(server);
    const boardgame = await patiently(startBoardgame(TABLES, TOKENS));
    peers.push(boardgame);
    peers.push(await patiently(startFloor(server.data, TABLES)));
    const all = [ours, ...peers];
    const rows = [...(await throughput(all)), await delay(all), ...(await bytes(ours, boardgame))];
    printRows('The server beside its peers', METHOD, rows);
  } finally {
    for (const running of [...peers, server]) await running.stop();
  }
}
