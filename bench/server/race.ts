// Throughput, delay and bytes, beside the two peers and perhaps another checkout.
import { figure, median } from '../measure.ts';
import { type Contender, type Party, pace, patiently, SEATS, saturate } from './load.ts';
import { dialectOf, FLAGS, OurServer } from './ours.ts';
import { startBoardgame, startFloor } from './peers.ts';
import { atLeast, atMost, inRounds, printRows, type Row } from './rows.ts';
import { setNumber } from './tables.ts';

const TABLES = 20;
const TOKENS = 400;
const WARM_UP_MS = 4_000;
const ROUNDS = 5;
const ROUND_MS = 1_500;
const EASY_RATE = 40;
const LAPS_A_ROUND = 3;
const MOST_BYTES = 1_000;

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

interface Targets {
  least?: number;
  most?: number;
}

interface Peer extends Targets {
  name: string;
  contender: Contender;
}

/** Medians of the rounds. */
interface Score {
  rate: number;
  cpuMs: number;
  delayMs: number;
}

async function scoresOf(contenders: Contender[]): Promise<Score[]> {
  await inRounds(1, contenders, (who) => saturate(who, (_done, ms) => ms < WARM_UP_MS));
  const busy = await inRounds(ROUNDS, contenders, (who) => saturate(who, (_done, ms) => ms < ROUND_MS));
  const easy = await inRounds(ROUNDS, contenders, ({ tables }) => pace(tables, EASY_RATE, LAPS_A_ROUND));
  return busy.map((rounds, index) => ({
    rate: 1000 / median(rounds.map(({ clockMs }) => clockMs)),
    cpuMs: median(rounds.map(({ cpuMs }) => cpuMs)),
    delayMs: median(easy[index]?.flat() ?? []),
  }));
}

/** Our score beside another's. `least` is a target for the ratio of throughputs, and `most` for that of delays. */
function compared(ours: Score, name: string, theirs: Score, { least, most }: Targets): Row[] {
  const row = (measure: string, key: keyof Score, unit: string): Row => ({
    measure,
    ours: figure(ours[key]) + unit,
    beside: `${name} ${figure(theirs[key])}${unit}`,
    result: `${figure(ours[key] / theirs[key])}x`,
  });
  return [
    { ...row('Durable commands a second', 'rate', ''), ...(least && atLeast(ours.rate / theirs.rate, least)) },
    row("The server's processor time a command", 'cpuMs', ' ms'),
    {
      ...row(`Delay at ${EASY_RATE} commands a second`, 'delayMs', ' ms'),
      ...(most && atMost(ours.delayMs / theirs.delayMs, most)),
    },
  ];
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
  const seeded = await server.seed({ tokens: TOKENS }, TABLES);
  await server.start();
  const tables = await patiently(Promise.all(seeded.map((table) => server.join(table))));
  return { tables, cpuMs: server.cpuMs, stop: () => server.stop() };
}

async function against(ours: Contender, peers: Peer[]): Promise<Row[]> {
  const [own, ...others] = await scoresOf([ours, ...peers.map(({ contender }) => contender)]);
  return peers.flatMap((peer, index) => compared(own as Score, peer.name, others[index] as Score, peer));
}

/** There is no target for it, and no peer but our own SQLite. */
export async function racePostgres(database: string): Promise<void> {
  const [server, sqlite] = [new OurServer({ database }), new OurServer()];
  try {
    const rows = await against(await contend(server), [{ name: 'SQLite', contender: await contend(sqlite) }]);
    printRows('The server on PostgreSQL', ['The same work, with the database on this machine.'], rows);
  } finally {
    for (const running of [server, sqlite]) await running.stop();
  }
}

/** A `short` race leaves out boardgame.io. */
export async function race(checkout: string | undefined, short: boolean): Promise<void> {
  const server = new OurServer();
  const peers: Peer[] = [];
  try {
    const ours = await contend(server);
    peers.push({ name: 'floor', contender: await patiently(startFloor(server.data, TABLES)), least: 0.35, most: 1.6 });
    if (checkout) peers.push({ name: checkout, contender: await contend(new OurServer({ checkout })) });
    const boardgame = short ? undefined : await patiently(startBoardgame(TABLES, TOKENS));
    if (boardgame) peers.push({ name: 'boardgame.io', contender: boardgame, least: 8 });
    const rows = await against(ours, peers);
    printRows('The server beside its peers', METHOD, boardgame ? [...rows, ...(await bytes(ours, boardgame))] : rows);
  } finally {
    for (const running of [...peers.map(({ contender }) => contender), server]) await running.stop();
  }
}
