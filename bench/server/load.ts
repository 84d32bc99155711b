// The one client that drives every server. It never parses an update, so that it holds none of them back.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

export const SEATS = 5;
const PATIENCE_MS = 20_000;

/** How to talk to one table of one server. */
export interface Dialect {
  /** The text of a table's nth command, which its first socket sends. */
  command(n: number): string;
  /** How a message begins that brings a command's result to a seat. */
  update: string;
  /** How one begins that turns a command down. */
  refusal?: string;
}

/** A server under load. */
export interface Contender {
  tables: Party[];
  /** The processor time that its process has used. */
  cpuMs(): Promise<number>;
  stop(): Promise<void>;
}

export function begins(data: Buffer, start: string): boolean {
  return data.toString('latin1', 0, start.length) === start;
}

/** Resolves with an open socket, once `greet` has said of a message that the seat is ready. */
export function connect(
  url: string,
  greet: (data: Buffer, socket: WebSocket) => boolean,
  token?: string,
): Promise<WebSocket> {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(url.replace('http', 'ws'), {
    headers,
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  return new Promise((resolve, reject) => {
    const hear = (data: Buffer): void => {
      if (greet(data, socket)) resolve(socket.off('message', hear));
    };
    socket.on('message', hear).on('error', reject);
    socket.on('close', (code) => reject(new Error(`${url} closed with ${code}.`)));
  });
}

/** The sockets of one table, with at most one command in flight. */
export class Party {
  /** The size of each seat's last update. */
  readonly bytes: number[] = [];
  readonly sockets: WebSocket[];
  dialect: Dialect;
  private sent = 0;
  private flight: { waiting: number; resolve(): void; reject(error: Error): void } | undefined;

  constructor(sockets: WebSocket[], dialect: Dialect) {
    this.sockets = sockets;
    this.dialect = dialect;
    for (const [seat, socket] of sockets.entries()) {
      socket.on('message', (data: Buffer) => this.hear(seat, data));
      socket.on('close', (code) => this.flight?.reject(new Error(`A socket closed with ${code}.`)));
    }
  }

  /** Resolves with the milliseconds until every socket had the update. */
  async play(): Promise<number> {
    const command = this.dialect.command(this.sent++);
    const start = performance.now();
    await new Promise<void>((resolve, reject) => {
      this.flight = { waiting: this.sockets.length, resolve, reject };
      this.sockets[0]?.send(command);
    });
    return performance.now() - start;
  }

  async leave(): Promise<void> {
    for (const socket of this.sockets) socket.close();
    await Promise.all(this.sockets.map((socket) => once(socket, 'close')));
  }

  private hear(seat: number, data: Buffer): void {
    const { flight, dialect } = this;
    if (!flight) return;
    if (begins(data, dialect.update)) {
      this.bytes[seat] = data.length;
      if (--flight.waiting === 0) flight.resolve();
    } else if (dialect.refusal && begins(data, dialect.refusal)) flight.reject(new Error(`${data}`));
  }
}

/** A server that stops answering ends the benchmark. */
export function patiently<T>(work: Promise<T>): Promise<T> {
  const timeout = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error(`A server gave no answer in ${PATIENCE_MS / 1000} seconds.`);
  });
  return Promise.race([work, timeout]);
}

/** Keeps a command in flight at each table while `more` says so. Both times are for one command. */
export async function saturate(
  { tables, cpuMs }: Pick<Contender, 'tables' | 'cpuMs'>,
  more: (done: number, ms: number) => boolean,
): Promise<{ clockMs: number; cpuMs: number }> {
  const cpuBefore = await cpuMs();
  const start = performance.now();
  let done = 0;
  const keepBusy = async (table: Party): Promise<void> => {
    for (; more(done, performance.now() - start); done++) await table.play();
  };
  await patiently(Promise.all(tables.map(keepBusy)));
  return { clockMs: (performance.now() - start) / done, cpuMs: ((await cpuMs()) - cpuBefore) / done };
}

/** Sends to each table in turn, on a fixed schedule. Resolves with every command's delay. */
export async function pace(tables: Party[], perSecond: number, laps: number): Promise<number[]> {
  const start = performance.now();
  const delays: number[] = [];
  const keepTime = async (table: Party, place: number): Promise<void> => {
    for (let lap = 0; lap < laps; lap++) {
      await sleep(Math.max(0, start + ((lap * tables.length + place) * 1000) / perSecond - performance.now()));
      delays.push(await table.play());
    }
  };
  await patiently(Promise.all(tables.map(keepTime)));
  return delays;
}
