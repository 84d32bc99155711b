// A whole community on one server: the memory that it takes, and whether it is given back.
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVER_LIMITS } from '../../src/server/base/limits.ts';
import { figure } from '../measure.ts';
import { type Party, patiently, SEATS } from './load.ts';
import { OurServer } from './ours.ts';
import { printRows, type Row } from './rows.ts';
import type { Seeded } from './tables.ts';

const TABLES = 1_000;
const TOKENS = 400;
const AT_ONCE = 20;
const MOST_MB = 733;
const IDLE_MS = SERVER_LIMITS.idleMs + SERVER_LIMITS.heartbeatMs + 5_000;

const METHOD = [
  `${figure(TABLES)} tables, each with ${SEATS} sockets, ${TOKENS} tokens and its game's starter pack, and each plays an attack.`,
  'Figures are from `/metrics`. Resident memory is read first, and the heap after a forced collection. A table is idle',
  `once its sockets have been closed for ${IDLE_MS / 1000} seconds.`,
];

interface Crowded {
  parties: Party[];
  residentMb: number;
  heapMb: number;
}

async function fill(server: OurServer, seeded: Seeded[]): Promise<Crowded> {
  await server.start();
  const parties: Party[] = [];
  while (seeded.length > 0) {
    const some = await patiently(Promise.all(seeded.splice(0, AT_ONCE).map((table) => server.join(table))));
    await patiently(Promise.all(some.map((party) => party.play())));
    parties.push(...some);
  }
  const residentMb = (await server.metric('process_resident_memory_bytes')) / 1e6;
  return { parties, residentMb, heapMb: (await server.heldBytes()) / 1e6 };
}

/** `meanwhile` runs while the tables go idle, which takes over a minute. */
async function onceIdle(server: OurServer, parties: Party[], meanwhile: () => Promise<void>): Promise<Row[]> {
  await patiently(Promise.all(parties.map((party) => party.leave())));
  await Promise.all([sleep(IDLE_MS), meanwhile()]);
  const left = await server.metric('makimono_open_tables');
  return [
    { measure: 'Tables in memory once idle', ours: figure(left), target: { text: 'none', met: left === 0 } },
    { measure: 'Heap in use once idle', ours: `${figure((await server.heldBytes()) / 1e6)} MB` },
  ];
}

/** With nothing to do `meanwhile`, it does not wait for the tables to go idle. */
export async function crowd(checkout: string | undefined, meanwhile?: () => Promise<void>): Promise<void> {
  const [server, other] = [new OurServer(), checkout ? new OurServer({ checkout }) : undefined];
  try {
    const plan = { tokens: TOKENS };
    const [own, others = []] = [await server.seed(plan, TABLES), await other?.seed(plan, TABLES)];
    const [ours, theirs] = await Promise.all([fill(server, own), other && fill(other, others)]);
    await other?.stop();
    const [tables, sockets] = [await server.metric('makimono_open_tables'), await server.metric('makimono_sockets')];
    const row = (measure: string, key: 'residentMb' | 'heapMb'): Row => ({
      measure,
      ours: `${figure(ours[key])} MB`,
      ...(theirs && { beside: `${checkout} ${figure(theirs[key])} MB`, result: `${figure(ours[key] / theirs[key])}x` }),
    });
    printRows('The server with a crowd', METHOD, [
      {
        ...row(`Resident memory with ${figure(tables)} tables and ${figure(sockets)} sockets`, 'residentMb'),
        target: { text: `at most ${MOST_MB} MB`, met: ours.residentMb <= MOST_MB },
      },
      row('Heap in use', 'heapMb'),
      ...(meanwhile ? await onceIdle(server, ours.parties, meanwhile) : []),
    ]);
  } finally {
    for (const running of [server, other]) await running?.stop();
  }
}
