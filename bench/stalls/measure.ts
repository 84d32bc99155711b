// Runs one request against the built program on a small heap, and finds how long it held the main thread.
import { setTimeout as sleep } from 'node:timers/promises';
import { TestServer } from '../../e2e/testing/server.ts';
import { type Answer, makeTable, type SeatClient } from '../../src/server/testing/client.ts';
import { FLAGS } from '../server/ours.ts';

export const HEAP_MB = 512;
const ORDINARY_COMMANDS = 200;

/** The measured request. Give back the server's answer, if there is one, so that a refusal is reported. */
export type Request = () => Promise<Pick<Answer<object>, 'status' | 'body'> | undefined>;

export interface Stall {
  request: string;
  /** Default: Naruto Wars. */
  ruleset?: string;
  /** Further flags for the server. */
  flags?: string[];
  /** Sets up a new table on a new server, whose address is `gm.server`. This part is not measured. */
  prepare(gm: SeatClient, dataFolder: string): Promise<Request>;
}

export interface Hold {
  /** The longest hold by the clock, which includes waiting for the disk or for a busy machine. */
  clockMs: number;
  /** The longest hold in processor time. */
  cpuMs: number;
}

export interface Measured extends Hold {
  /** The processor time of an ordinary command on the same server. */
  ordinaryMs: number;
  /** The server's words, if it turned the request down. */
  refusal?: string;
}

export class ProbedServer extends TestServer {
  constructor(flags: string[] = []) {
    const probe = new URL('./probe.js', import.meta.url);
    super({ args: [...FLAGS, ...flags], env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --import=${probe}` } });
  }

  /** The longest hold since the last reading, and all the processor time used. */
  async read(): Promise<Hold & { usedMs: number }> {
    const from = this.output.length;
    for (let signal: 'SIGUSR2' | 0 = 'SIGUSR2'; this.pid; signal = 0) {
      // This throws if the server has died.
      process.kill(this.pid, signal);
      await sleep(10);
      const reading = /^probe (.+)\n/m.exec(this.output.slice(from))?.[1];
      if (reading) return JSON.parse(reading);
    }
    throw new Error('The server is not running.');
  }
}

async function ordinaryCost(server: ProbedServer): Promise<number> {
  const gm = await makeTable(server.url, { ruleset: 'naruto-wars' });
  await gm.send({ type: 'add-character', character: 'ren', sheet: { hp: ORDINARY_COMMANDS } });
  const before = await server.read();
  for (let hp = 1; hp <= ORDINARY_COMMANDS; hp++) await gm.send({ type: 'set', target: 'ren', sheet: { hp } });
  return ((await server.read()).usedMs - before.usedMs) / ORDINARY_COMMANDS;
}

/** Throws if the server dies. */
export async function measure({ ruleset = 'naruto-wars', flags = [], prepare }: Stall): Promise<Measured> {
  const server = await new ProbedServer(flags).start();
  try {
    const ordinaryMs = await ordinaryCost(server);
    const request = await prepare(await makeTable(server.url, { ruleset }), server.data);
    await server.read();
    const answer = await request();
    // Work that is put off until just after the answer counts too.
    await sleep(100);
    const { clockMs, cpuMs } = await server.read();
    const refused = answer !== undefined && answer.status >= 400;
    return {
      clockMs,
      cpuMs,
      ordinaryMs,
      ...(refused && { refusal: answer.body.error?.message ?? `${answer.status}` }),
    };
  } catch (error) {
    throw server.output.includes('heap out of memory') ? new Error('The server ran out of memory.') : error;
  } finally {
    await server.stop();
  }
}
