import { applyPatch } from '../../engine/base/json.ts';
import type { Reply } from '../../engine/pipeline/request.ts';
import type { Command, RulesetDescription } from '../../engine/ruleset/description.ts';
import type { Entry } from '../../engine/state/log.ts';
import type { View } from '../../engine/view/types.ts';
import type { Claim, FinalCloseCode, LogTail, Ping, Queries, ServerMessage } from '../../server/base/protocol.ts';
import { Store } from '../ui/state/store.ts';
import { messageOf, Refused } from './api.ts';
import { Outbox, type Unsent } from './outbox.ts';
import { withStruck } from './strike.ts';

export interface TableState {
  view: View;
  ruleset: RulesetDescription;
  /** The seats that are connected. */
  online: string[];
  /** Grows whenever the answer to a query may have changed. */
  revision: number;
}

type Status = 'connecting' | 'live' | 'offline' | 'unseated' | 'gone';

interface Unanswered {
  text: string;
  resolve(answer: never): void;
  reject(error: Refused): void;
}

const FINAL: Record<number, Status | undefined> = { 4401: 'unseated', 4404: 'gone' } satisfies Record<
  FinalCloseCode,
  Status
>;
/** The close code for a message past the server's limit. */
const TOO_BIG = 1009;
const RETRY_MS = { first: 250, most: 4_000 };
/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 35_000;
/** A page hidden for longer may have had its socket dropped without being told, as on a locked phone. */
const NAP_MS = 10_000;

/** `crypto.randomUUID` is missing over plain HTTP. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('');
}

/** One seat's line to a table. It reconnects by itself, and sends again what was not answered, under the same id. */
export class Connection {
  readonly id: string;
  readonly token: string;
  readonly state = new Store<TableState | undefined>(undefined);
  readonly status = new Store<Status>('connecting');
  readonly log = new Store<LogTail>({ entries: [], more: false });
  /** For the GM. */
  readonly claims = new Store<Claim[]>([]);
  /** An outbox belongs to a seat, so there is none until the server's first welcome names the seat. */
  private seatsOutbox: Outbox | undefined;
  /** The database may have kept this command just as it went away, so a second tap sends the same id. */
  private inDoubt: { id: string; text: string } | undefined;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly entryListeners = new Set<(entry: Entry) => void>();
  private readonly pingListeners = new Set<(ping: Ping & { seat: string }) => void>();
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = RETRY_MS.first;

  constructor(id: string, token: string) {
    this.id = id;
    this.token = token;
  }

  /** Connects, and returns the way to stop. */
  open(): () => void {
    const stopped = new AbortController();
    let hiddenAt = 0;
    const wake = (): void => {
      const { value } = this.status;
      if (document.hidden) hiddenAt = Date.now();
      else if (value === 'offline' || (value === 'live' && Date.now() - hiddenAt > NAP_MS)) this.connect();
    };
    document.addEventListener('visibilitychange', wake, stopped);
    window.addEventListener('online', wake, stopped);
    window.addEventListener('offline', () => this.lose(), stopped);
    this.connect();
    return () => {
      stopped.abort();
      this.hangUp();
    };
  }

  get outbox(): Outbox {
    if (!this.seatsOutbox) throw new Error('The table has not arrived yet.');
    return this.seatsOutbox;
  }

  /** Rejects with `Refused`. While offline it waits, and after a reload it is sent by the next page. */
  readonly request = (command: Command): Promise<Reply> => {
    const { inDoubt } = this;
    const again = inDoubt?.text === JSON.stringify({ ...command, id: inDoubt?.id }) && !this.unanswered.has(inDoubt.id);
    return this.post(again ? inDoubt.id : newId(), command);
  };

  /** Sends what an earlier page left. Its id is the same, so it is not done twice. */
  sendAgain(unsent: Unsent): void {
    this.outbox.remove(unsent.id);
    this.post(unsent.id, unsent.command).catch((error) => this.outbox.giveBack(unsent, messageOf(error)));
  }

  /** For a refused command whose text has no box to go back to. */
  giveBack(command: Command): void {
    this.outbox.giveBack({ id: newId(), command, at: Date.now() }, 'It was refused.');
  }

  readonly query = <Name extends keyof Queries>(
    query: Name,
    args: Queries[Name]['args'],
  ): Promise<Queries[Name]['result']> => this.ask({ ...args, query });

  readonly ping = (ping: Ping): void => this.transmit(JSON.stringify({ ping }));

  readonly onPing = (listener: (ping: Ping & { seat: string }) => void): (() => void) => {
    this.pingListeners.add(listener);
    return () => this.pingListeners.delete(listener);
  };

  /** Hears entries as they happen, and not those that were already in the log. */
  readonly onEntry = (listener: (entry: Entry) => void): (() => void) => {
    this.entryListeners.add(listener);
    return () => this.entryListeners.delete(listener);
  };

  async loadEarlier(): Promise<void> {
    const [oldest] = this.log.value.entries;
    if (!oldest) return;
    const page = await this.query('earlier', { before: oldest.id });
    const { entries } = this.log.value;
    if (entries[0]?.id === oldest.id) this.log.set({ entries: [...page.entries, ...entries], more: page.more });
  }

  private post(id: string, command: Command): Promise<Reply> {
    this.outbox.add(id, command);
    return this.ask<Reply>(command, id).finally(() => this.outbox.remove(id));
  }

  private ask<Answer>(message: object, id = newId()): Promise<Answer> {
    const text = JSON.stringify({ ...message, id });
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { text, resolve, reject });
      this.transmit(text);
    });
  }

  private transmit(text: string): void {
    if (this.status.value === 'live') this.socket?.send(text);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private connect(): void {
    this.hangUp();
    if (this.status.value === 'live') this.status.set('connecting');
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/tables/${this.id}/live`);
    const expectWord = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.lose(), SILENCE_MS);
    };
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => {
      expectWord();
      this.receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.lose(code);
    this.socket = socket;
    expectWord();
  }

  private lose(code = 0): void {
    this.hangUp();
    if (code === TOO_BIG) this.dropLongest();
    this.status.set(FINAL[code] ?? 'offline');
    if (FINAL[code]) return;
    this.timer = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.most);
  }

  /** Sending it again would only lose the line again. */
  private dropLongest(): void {
    const [longest] = [...this.unanswered].sort(([, a], [, b]) => b.text.length - a.text.length);
    this.settle(longest?.[0])?.reject(new Refused({ code: 'too-large', message: 'That is too long to send.' }));
  }

  private settle(id: string | undefined): Unanswered | undefined {
    if (id === undefined) return undefined;
    const waiting = this.unanswered.get(id);
    this.unanswered.delete(id);
    return waiting;
  }

  private append(entry: Entry): void {
    const { entries, more } = this.log.value;
    this.log.set({ entries: [...withStruck(entries, entry), entry], more });
    for (const listener of this.entryListeners) listener(entry);
  }

  private receive(message: ServerMessage): void {
    const state = this.state.value;
    const revision = (state?.revision ?? 0) + 1;
    switch (message.type) {
      case 'welcome':
        this.retryMs = RETRY_MS.first;
        if (!this.seatsOutbox) {
          this.seatsOutbox = new Outbox(this.id, message.view.me.seat);
          for (const unsent of this.seatsOutbox.takeOver()) this.sendAgain(unsent);
        }
        this.state.set({ view: message.view, ruleset: message.ruleset, online: message.online, revision });
        this.log.set(message.log);
        this.claims.set([]);
        this.status.set('live');
        for (const { text } of this.unanswered.values()) this.transmit(text);
        break;
      case 'update':
        if (state) this.state.set({ ...state, view: applyPatch(state.view, message.patch ?? {}), revision });
        if (message.entry) this.append(message.entry);
        if (message.entry?.seat === state?.view.me.seat) this.inDoubt = undefined;
        break;
      case 'reply':
        this.inDoubt = undefined;
        // A command can change what is offered without changing the view.
        if (state) this.state.set({ ...state, revision });
        this.settle(message.id)?.resolve(message.reply as never);
        break;
      case 'result':
        this.settle(message.id)?.resolve(message.result as never);
        break;
      case 'refused': {
        const { id = '', error } = message;
        const waiting = this.settle(id);
        if (waiting && error.code === 'unavailable' && 'type' in JSON.parse(waiting.text))
          this.inDoubt = { id, text: waiting.text };
        waiting?.reject(new Refused(error));
        break;
      }
      case 'presence':
        if (state) this.state.set({ ...state, online: message.online });
        break;
      case 'claims':
        this.claims.set(message.claims);
        break;
      case 'ping':
        for (const listener of this.pingListeners) listener(message);
    }
  }
}
