// A program's way to a server, for tests: over real HTTP and real sockets.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { applyPatch, type Fields } from '../../engine/base/json.ts';
import type { Entry } from '../../engine/state/log.ts';
import type { View } from '../../engine/view/types.ts';
import type { CreatedTable, Failure, ServerMessage } from '../base/protocol.ts';

export interface Answer<Body = Fields> {
  status: number;
  headers: Headers;
  bytes: Buffer;
  body: Body & { error?: Failure };
}

/** A body of bytes is sent as a file, and a string as it is. */
export async function call<Body = Fields>(
  method: string,
  url: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer<Body>> {
  const isFile = body instanceof Uint8Array;
  const response = await fetch(url, {
    method,
    headers: { 'content-type': isFile ? 'application/octet-stream' : 'application/json', ...headers },
    body: isFile ? new Uint8Array(body) : typeof body === 'string' ? body : JSON.stringify(body),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, bytes, body: isJson ? JSON.parse(`${bytes}`) : {} };
}

function accepted<Body>({ status, body }: Answer<Body>): Body {
  if (status !== 200) throw new Error(`${status}: ${body.error?.message}`);
  return body;
}

/** A socket that keeps all that it is sent, and its seat's view. */
export class Line {
  readonly socket: WebSocket;
  readonly messages: ServerMessage[] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  view: View | undefined;
  online: string[] = [];

  constructor(url: string, headers: Record<string, string> = {}) {
    this.socket = new WebSocket(url.replace('http', 'ws'), { headers });
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', () => {}));
    this.socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(`${data}`);
      this.messages.push(message);
      if (message.type === 'welcome') this.view = message.view;
      if (message.type === 'update' && message.patch) this.view = applyPatch(this.view, message.patch);
      if ('online' in message) this.online = message.online;
    });
  }

  async say(message: unknown): Promise<void> {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, 'open');
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The first message that fits, whether it has come yet or not. */
  async hear(fits: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    const signal = AbortSignal.timeout(20_000);
    for (;;) {
      const heard = this.messages.find(fits);
      if (heard) return heard;
      await sleep(5, undefined, { signal });
    }
  }

  /** Sends a command or a query, and waits for what answers it. */
  async ask(message: Fields): Promise<ServerMessage> {
    const id = message.id ?? randomUUID();
    const earlier = new Set(this.messages);
    await this.say({ ...message, id });
    return this.hear((heard) => 'id' in heard && heard.id === id && !earlier.has(heard));
  }
}

export class SeatClient {
  readonly server: string;
  readonly table: string;
  readonly seat: string;
  readonly token: string;
  readonly invite: string;

  constructor(server: string, { id, token, invite }: CreatedTable, seat = 'gm') {
    this.server = server;
    this.table = id;
    this.seat = seat;
    this.token = token;
    this.invite = invite;
  }

  get url(): string {
    return `${this.server}/api/tables/${this.table}`;
  }

  /** The same seat, through another server. */
  at(server: string): SeatClient {
    return new SeatClient(server, { id: this.table, token: this.token, invite: this.invite }, this.seat);
  }

  /** `path` is under the table's own. */
  call<Body = Fields>(method: string, path: string, body?: unknown): Promise<Answer<Body>> {
    return call(method, this.url + path, body, { authorization: `Bearer ${this.token}` });
  }

  attempt(command: Fields): Promise<Answer> {
    return this.call('POST', '/commands', { id: randomUUID(), ...command });
  }

  /** Throws if it is refused. */
  async send(command: Fields): Promise<Fields> {
    return accepted(await this.attempt(command));
  }

  /** Answers the one question that this seat can see. */
  async answer(value: unknown): Promise<Fields> {
    return this.send({ type: 'answer', pending: Object.keys((await this.view()).pending)[0], value });
  }

  async view(): Promise<View> {
    return accepted(await this.call<View>('GET', ''));
  }

  async log(after = ''): Promise<Entry[]> {
    const { entries, next } = accepted(
      await this.call<{ entries: Entry[]; next: string }>('GET', `/log?after=${after}`),
    );
    return next === null ? entries : [...entries, ...(await this.log(next))];
  }

  /** With no name, a shared display. */
  async seatAnother(name?: string): Promise<SeatClient> {
    const { table: id, invite } = this;
    const answer = await this.call<{ seat: string; token: string }>('POST', name ? '/seats' : '/displays', {
      invite,
      name,
    });
    const { seat, token } = accepted(answer);
    return new SeatClient(this.server, { id, token, invite }, seat);
  }

  /** Resolves once it has been welcomed. */
  async connect(): Promise<Line> {
    const line = new Line(`${this.url}/live`);
    await line.say({ token: this.token });
    await line.hear(({ type }) => type === 'welcome');
    return line;
  }
}

export async function makeTable(server: string, order: Fields = {}): Promise<SeatClient> {
  const answer = await call<CreatedTable>('POST', `${server}/api/tables`, {
    name: 'Night watch',
    ruleset: 'brawl',
    ...order,
  });
  return new SeatClient(server, accepted(answer));
}

export async function importTable(server: string, file: Uint8Array): Promise<SeatClient> {
  return new SeatClient(server, accepted(await call<CreatedTable>('POST', `${server}/api/tables/import`, file)));
}
