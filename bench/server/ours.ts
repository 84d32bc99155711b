import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { WebSocket } from 'ws';
import { TestServer } from '../../e2e/testing/server.ts';
import type { Fields } from '../../src/engine/base/json.ts';
import { begins, connect, type Dialect, Party } from './load.ts';
import { attack, type Plan, type Seeded, step } from './tables.ts';

export const FLAGS = ['--rate', '0', '--backup-minutes', '0'];
const COLLECT_ON_SIGNAL = "--expose-gc --import=data:text/javascript,process.on('SIGUSR2',()=>gc())";

export function dialectOf(command: (n: number) => Fields): Dialect {
  return {
    command: (n) => JSON.stringify({ id: randomUUID(), ...command(n) }),
    update: '{"type":"update"',
    refusal: '{"type":"refused"',
  };
}

export interface Build {
  /** Default: this one. */
  checkout?: string;
  /** A PostgreSQL URL, where it then keeps its tables. */
  database?: string;
}

/** The built program. */
export class OurServer extends TestServer {
  private readonly checkout: string;
  private readonly database: string | undefined;

  constructor({ checkout = fileURLToPath(new URL('../..', import.meta.url)), database }: Build = {}) {
    super({
      program: resolve(checkout, 'dist/cli/main.js'),
      args: [...FLAGS, ...(database ? ['--database', database] : [])],
      env: { NODE_OPTIONS: COLLECT_ON_SIGNAL },
    });
    this.checkout = checkout;
    this.database = database;
  }

  /** Each checkout makes its own tables, since an older one cannot open a newer one's. */
  async seed(plan: Plan, copies = 1): Promise<Seeded[]> {
    const file = pathToFileURL(resolve(this.checkout, 'bench/server/tables.ts'));
    const { seed }: typeof import('./tables.ts') = await import(file.href);
    return seed({ data: this.data, database: this.database }, plan, copies);
  }

  /** Garbage lingers in a quiet process, and would hide what is really held. */
  async heldBytes(): Promise<number> {
    if (this.pid) process.kill(this.pid, 'SIGUSR2');
    await sleep(100);
    return this.metric('nodejs_heap_size_used_bytes');
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    const value = new RegExp(`^${name} (.+)$`, 'm').exec(text)?.[1];
    if (value === undefined) throw new Error(`/metrics has no ${name}: ${text.slice(0, 200)}`);
    return Number(value);
  }

  readonly cpuMs = async (): Promise<number> => (await this.metric('process_cpu_seconds_total')) * 1000;

  /** Resolves once the seat has its whole view. */
  sit(table: string, token: string | undefined): Promise<WebSocket> {
    return connect(`${this.url}/api/tables/${table}/live`, (data) => begins(data, '{"type":"welcome"'), token);
  }

  async join({ id, seatTokens }: Seeded, command = attack): Promise<Party> {
    // A party's first socket sends: the first player's for a step, and otherwise the GM's.
    const tokens = command === step ? [...seatTokens.slice(1), seatTokens[0]] : seatTokens;
    return new Party(await Promise.all(tokens.map((token) => this.sit(id, token))), dialectOf(command));
  }
}
