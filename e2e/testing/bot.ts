import type { Fields } from '../../src/engine/base/json.ts';
import type { Chance } from '../../src/engine/testing/chance.ts';
import type { Failure, ServerMessage } from '../../src/server/base/protocol.ts';
import { Line, type SeatClient } from '../../src/server/testing/client.ts';

const IN_FLIGHT = 3;
const RETRY_MS = 50;

export interface Habits {
  chance: Chance;
  /** It connects to any of these, as it would through a load balancer. */
  servers: string[];
  /** It hangs up with no warning, repeats itself, and sends again what was answered long ago. */
  flaky?: boolean;
}

/** A seat that plays without rest. Whatever goes unanswered it sends again, with the same id. */
export class Bot {
  readonly seat: SeatClient;
  readonly sent = new Map<string, Fields>();
  /** Every answer to each command: more than one, if it was sent more than once. */
  readonly answers = new Map<string, Fields[]>();
  readonly unanswered = new Set<string>();
  /** The ids of the log entries that it was sent as they happened. */
  readonly shown: string[] = [];
  readonly refusals: Failure[] = [];
  /** How many commands were unanswered when their socket closed. */
  stranded = 0;
  line: Line;
  private readonly compose: (id: string) => Fields;
  private readonly habits: Habits;
  private state: 'playing' | 'resting' | 'gone' = 'playing';

  constructor(seat: SeatClient, compose: (id: string) => Fields, habits: Habits) {
    this.seat = seat;
    this.compose = compose;
    this.habits = habits;
    this.line = this.connect();
  }

  /** It thinks of nothing new, but still wants its answers. */
  rest(): void {
    if (this.state === 'playing') this.state = 'resting';
  }

  leave(): void {
    this.state = 'gone';
    this.line.socket.terminate();
  }

  private connect(): Line {
    const { chance, servers } = this.habits;
    const line = new Line(`${this.seat.at(chance.pick(servers)).url}/live`, {
      authorization: `Bearer ${this.seat.token}`,
    });
    line.socket.on('message', () => this.hear(line.messages.at(-1)));
    void line.closed.then(() => {
      if (line.view) this.stranded += this.unanswered.size;
      setTimeout(() => {
        if (this.state !== 'gone') this.line = this.connect();
      }, RETRY_MS);
    });
    return line;
  }

  private hear(message: ServerMessage | undefined): void {
    if (message?.type === 'welcome') for (const id of this.unanswered) this.send(id);
    else if (message?.type === 'update' && message.entry) this.shown.push(message.entry.id);
    else if (message?.type === 'reply') {
      this.answers.set(message.id, [...(this.answers.get(message.id) ?? []), message.reply as Fields]);
      this.unanswered.delete(message.id);
    } else if (message?.type === 'refused') {
      const { id, error } = message;
      this.refusals.push(error);
      if (id && error.retryAfter) setTimeout(() => this.send(id), RETRY_MS);
    }
    while (this.state === 'playing' && this.line.view && this.unanswered.size < IN_FLIGHT) this.play();
  }

  private play(): void {
    const { chance, flaky } = this.habits;
    const id = `${this.seat.seat}-${this.sent.size}`;
    this.sent.set(id, this.compose(id));
    this.unanswered.add(id);
    this.send(id);
    if (!flaky) return;
    if (chance.oneIn(8)) this.send(id);
    if (chance.oneIn(8)) this.send(chance.pick([...this.sent.keys()]));
    if (chance.oneIn(25)) this.line.socket.terminate();
  }

  private send(id: string): void {
    const { socket } = this.line;
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ id, ...this.sent.get(id) }));
  }
}
