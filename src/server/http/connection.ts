import type { Writable } from 'node:stream';
import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { type Fields, isFields } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { parseFields } from '../../engine/base/parse-fields.ts';
import { invalid } from '../../engine/base/refusal.ts';
import { describeRuleset } from '../../engine/compendium/describe-ruleset.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { deny, failureOf } from '../base/failure.ts';
import type { Failure, ServerMessage } from '../base/protocol.ts';
import { pageBefore } from '../queries/log-pages.ts';
import { answerQuery } from '../queries/queries.ts';
import type { Watcher } from '../tables/broadcaster.ts';
import { type Caller, requirePlayer } from '../tables/caller.ts';
import { claimsAt } from '../tables/claims.ts';
import type { Lobby } from '../tables/lobby.ts';
import { requireSeated } from '../tables/seated.ts';

const CLOSE_CODES: Partial<Record<Failure['code'], number>> = { unauthorized: 4401, 'not-found': 4404, internal: 1011 };
const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;
/** With this many messages unanswered, a socket is not read until some are. */
const MOST_UNANSWERED = 64;
const MISSED_PONGS = 3;
const GOODBYE_MS = 5_000;

const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const pingSchema = z.object({ scene: field.id, at: z.tuple([coordinate, coordinate]) });

function parseMessage(data: RawData): Fields {
  let message: unknown;
  try {
    message = JSON.parse(data.toString());
  } catch {
    invalid('The message is not valid JSON.');
  }
  return isFields(message) ? message : invalid('A message is a JSON object.');
}

const held: Writable[] = [];

function release(): void {
  for (const wire of held.splice(0)) wire.uncork();
}

/** Writing is much of a command's cost, so what is sent in one go, such as an update and its reply, is one write. */
function holdBriefly(wire: Writable): void {
  if (wire.writableCorked) return;
  wire.cork();
  if (held.push(wire) === 1) process.nextTick(release);
}

/** One socket, from its greeting to its close. */
export class Connection implements Watcher {
  private readonly socket: WebSocket;
  private readonly wire: Writable;
  private readonly lobby: Lobby;
  private readonly table: string;
  private readonly greetingTimer: NodeJS.Timeout;
  /** Settles once the welcome has gone, or the socket has been turned away. */
  private seated: Promise<Caller | undefined> | undefined;
  private caller: Caller | undefined;
  private backlogBytes: number;
  private unanswered = 0;
  private missedPongs = 0;
  private stopping = false;

  /** `wire` is the connection under `socket`. */
  constructor(socket: WebSocket, wire: Writable, lobby: Lobby, table: string, token: string | undefined) {
    this.socket = socket;
    this.wire = wire;
    this.lobby = lobby;
    this.table = table;
    const { greetingMs, backlogBytes } = lobby.host.limits;
    this.backlogBytes = backlogBytes;
    this.greetingTimer = setTimeout(() => socket.close(1008, 'No token was sent.'), greetingMs);
    socket.on('message', (data) => void this.receive(data));
    socket.on('pong', () => {
      this.missedPongs = 0;
    });
    socket.on('close', () => this.leave());
    if (token) this.seated = this.greet(token);
  }

  /** Whether the socket has yet to send a token. */
  get isStranger(): boolean {
    return this.seated === undefined;
  }

  get linkHash(): string | undefined {
    return this.caller?.link.hash;
  }

  send(json: string | Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > this.backlogBytes) {
      this.lobby.host.metrics.slowReaders.inc();
      this.socket.terminate();
      return;
    }
    holdBriefly(this.wire);
    this.socket.send(json, { binary: false });
  }

  dismiss(cause: unknown): void {
    const { code } = this.refuse(cause);
    this.socket.close(CLOSE_CODES[code] ?? TRY_AGAIN_LATER, code);
    this.leave();
  }

  /** Once a heartbeat. */
  beat(): void {
    if (++this.missedPongs > MISSED_PONGS) this.socket.terminate();
    if (!this.isOpen) return;
    this.socket.ping();
    if (this.caller) this.tell({ type: 'heartbeat' });
  }

  /** Answers what it has taken in, and then closes. The client sends the rest again, to the next server. */
  stop(): void {
    this.stopping = true;
    setTimeout(() => this.socket.terminate(), GOODBYE_MS).unref();
    this.closeIfStopped();
  }

  private closeIfStopped(): void {
    if (this.stopping && this.unanswered === 0) this.socket.close(SERVICE_RESTART, 'The server is stopping.');
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private tell(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  private refuse(thrown: unknown, id?: string): Failure {
    const { log, metrics } = this.lobby.host;
    const error = failureOf(thrown, log, this.table);
    metrics.failures.inc({ code: error.code });
    this.tell({ type: 'refused', id, error });
    return error;
  }

  private leave(): void {
    clearTimeout(this.greetingTimer);
    this.caller?.room.broadcaster.leave(this.caller.seat, this);
  }

  private async greet(token: unknown): Promise<Caller | undefined> {
    clearTimeout(this.greetingTimer);
    try {
      if (typeof token !== 'string') deny('unauthorized', 'The first message must be { "token": TOKEN }.');
      const caller = await this.lobby.admit(this.table, token);
      caller.room.throttle.spend(caller.seat);
      await caller.room.inTurn(() => this.welcome(caller));
    } catch (thrown) {
      // The database may have closed under a socket that came just as the server was stopping.
      if (!this.stopping) this.dismiss(thrown);
    }
    return this.caller;
  }

  private async welcome(caller: Caller): Promise<void> {
    const { room, seat } = caller;
    // It may have been ended while this waited its turn.
    await this.lobby.link(room.id, caller.link.hash);
    const log = await pageBefore(caller);
    const claims = seat === keeperOf(room.table.records) ? await claimsAt(room) : [];
    if (!this.isOpen) return;
    requireSeated(room.table, seat);
    room.broadcaster.enter(seat, this);
    this.socket.once('close', room.hold());
    this.caller = caller;
    const [view, ruleset] = [viewOf(room.table, seat), describeRuleset(room.table.ruleset)];
    const { online } = room.broadcaster;
    const json = JSON.stringify({ type: 'welcome', view, ruleset, log, online } satisfies ServerMessage);
    this.backlogBytes += json.length;
    this.send(json);
    if (claims.length > 0) this.tell({ type: 'claims', claims });
  }

  private async receive(data: RawData): Promise<void> {
    if (this.stopping) return;
    let id: string | undefined;
    if (++this.unanswered === MOST_UNANSWERED) this.socket.pause();
    try {
      const message = parseMessage(data);
      if (typeof message.id === 'string' || typeof message.id === 'number') id = message.id as string;
      this.seated ??= this.greet(message.token);
      const caller = await this.seated;
      const isGreeting = 'token' in message && !('type' in message || 'query' in message);
      if (caller && this.isOpen && !isGreeting) await this.answer(caller, message, id as string);
    } catch (thrown) {
      this.refuse(thrown, id);
    } finally {
      if (this.unanswered-- === MOST_UNANSWERED) this.socket.resume();
      this.closeIfStopped();
    }
  }

  private async answer(caller: Caller, message: Fields, id: string): Promise<void> {
    const { room, seat, link } = caller;
    room.throttle.spend(seat);
    if ('type' in message)
      this.tell({ type: 'reply', id, reply: await room.send(seat, message, { since: link.since }) });
    else if ('query' in message) this.tell({ type: 'result', id, result: await answerQuery(caller, message) });
    else if ('ping' in message) {
      requirePlayer(caller);
      room.broadcaster.ping(seat, parseFields(pingSchema, message.ping, 'ping'));
    } else invalid('A message needs a "type" (a command), a "query" or a "ping".');
  }
}
