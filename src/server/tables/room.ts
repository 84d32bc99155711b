import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { parseFields } from '../../engine/base/parse-fields.ts';
import { envelopeSchema } from '../../engine/pipeline/envelope.ts';
import type { CommandContext, Reply } from '../../engine/pipeline/request.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import { GM, type Role } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import type { PreparedCommit, Snapshot } from '../../store/ledger.ts';
import type { TokenRow } from '../../store/schema.ts';
import { inSlices } from '../../store/slices.ts';
import type { StoredTable } from '../../store/stored-table.ts';
import { Denial, deny, noSuchTable } from '../base/failure.ts';
import type { Storage } from '../base/protocol.ts';
import { Queue } from '../base/queue.ts';
import { newContext, newId } from '../base/secrets.ts';
import { requireNoSecretPicture } from '../pictures/access.ts';
import { Broadcaster } from './broadcaster.ts';
import { Driver } from './driver.ts';
import type { Host } from './host.ts';
import { historyDropped, requireRoom, requireRoomFor } from './space.ts';
import { Throttle } from './throttle.ts';

/** Unlike a script's step, a command that crosses a network must have an id. */
export const commandSchema = z.compile(
  z.object({
    id: z.union(envelopeSchema.shape.id.unwrap().options, 'give each command its own id, so that it can be sent again'),
    type: envelopeSchema.shape.type,
  }),
);

/** Begins the stored name of each automatic move. A seat's own commands begin with that seat, which is never empty. */
const AUTOMATIC = '["",';

/** What the table does by itself after commit `seq` has the same name on every server. */
function automatic(what: 'auto' | 'rest', seq: number): string {
  return `${AUTOMATIC}"${what}-${seq}"]`;
}

type Sending = Pick<CommandContext, 'long' | 'since'>;

/** A table that is open on this server. Whatever changes it waits its turn. */
export class Room {
  readonly host: Host;
  readonly id: string;
  readonly table: EngineTable;
  readonly broadcaster: Broadcaster;
  readonly throttle: Throttle;
  readonly driver = new Driver(this);
  /** The tokens seen so far, by hash. It is replaced when any is ended, so a look-up in flight fills the old one. */
  links = new Map<string, TokenRow>();
  pictureSize: number;
  lastUsed = Date.now();
  private readonly stored: StoredTable;
  private readonly queue = new Queue();
  private holders = 0;

  constructor(host: Host, stored: StoredTable, pictureSize: number) {
    this.host = host;
    this.stored = stored;
    this.id = stored.id;
    this.table = stored.table;
    this.pictureSize = pictureSize;
    this.broadcaster = new Broadcaster(host, stored.id, stored.table);
    this.throttle = new Throttle(host.limits.seatRate);
  }

  get isIdle(): boolean {
    return this.queue.length === 0 && this.holders === 0 && Date.now() - this.lastUsed >= this.host.limits.idleMs;
  }

  get isWatched(): boolean {
    return !this.broadcaster.isEmpty || Date.now() - this.lastUsed < this.host.limits.unwatchedMs;
  }

  /** Keeps it in memory for a request or a socket, until the returned function is called. */
  hold(): () => void {
    this.holders++;
    return () => {
      this.holders--;
      this.lastUsed = Date.now();
    };
  }

  /** No commit is applied while `work` runs. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.add(work);
  }

  /** Answers once the command is on disk. The same id from the same seat gets the first answer again. */
  async send(seat: string, input: unknown, sending: Sending = {}): Promise<Reply> {
    const { id, type } = parseFields(commandSchema, input);
    const command = JSON.stringify([seat, String(id)]);
    const stopTimer = this.host.metrics.commands.startTimer();
    const reply = await this.inTurn(() => this.carryOut(seat, type, input, command, sending));
    stopTimer();
    return reply;
  }

  /** For a command of the GM's that depends on the table: `compose` sees the very records that it will run on. */
  sendComposed(compose: () => Command, sending?: Sending): Promise<Reply> {
    const command = JSON.stringify([GM, newId()]);
    return this.inTurn(async () => {
      for (;;) {
        const input = compose();
        const { prepared, reply } = await this.prepare(GM, input.type, input, command, sending);
        if (await this.keepOrCatchUp(prepared)) return reply;
      }
    });
  }

  /** The database's keys catch a repeat or a lost race, so a command that is neither costs no read. */
  private async carryOut(
    seat: string,
    type: string,
    input: unknown,
    command: string,
    sending: Sending,
  ): Promise<Reply> {
    for (;;) {
      const { seq } = this.table;
      let refusal: unknown;
      const ready = await this.prepare(seat, type, input, command, sending).catch((thrown: unknown) => {
        refusal = thrown;
      });
      if (ready && (await this.keep(ready.prepared))) return ready.reply;

      const earlier = await this.host.store.commits.replyTo(this.id, command);
      await this.catchUp();
      if (earlier) return earlier;
      if (this.table.seq === seq) throw refusal ?? new Error(`Commit ${seq + 1} was neither stored nor beaten.`);
    }
  }

  private async prepare(
    seat: string,
    type: string,
    input: unknown,
    command: string,
    sending: Sending = {},
  ): Promise<{ prepared: PreparedCommit; reply: Reply }> {
    const recalled: Commit[] = [];
    for (const reversed of this.table.toRecall(seat, type)) recalled.push(await this.stored.recall(reversed));
    // Reading a large commit back has been work enough for one turn.
    if (recalled.length > 0) await setImmediate();
    const context = Object.assign(newContext(), sending, { recalled });
    const { commit, reply } = await inSlices(this.table.prepareInSteps(seat, input, context));
    const prepared = await this.stored.write(commit, { command, reply });
    requireRoomFor(this.host.limits, this.stored.usage, this.used, { seat, type }, prepared);
    await requireNoSecretPicture(this, seat, input);
    return { prepared, reply };
  }

  /** Unlike a seat's command, one that loses a race is not tried again: the other commit may have been a Stop. */
  playNext(choose: () => Command | undefined): Promise<boolean> {
    return this.inTurn(async () => {
      const input = choose();
      if (!input) return false;
      const command = automatic('auto', this.table.seq);
      const { prepared } = await this.prepare(GM, input.type, input, command);
      return this.keepOrCatchUp(prepared);
    });
  }

  /** False if another server's commit came first. */
  announceRest(text: string): Promise<boolean> {
    return this.inTurn(async () => {
      const receipt = { command: automatic('rest', this.table.seq), reply: {} };
      return this.keepOrCatchUp(await this.stored.write(this.table.prepareNotice(text, newContext()), receipt));
    });
  }

  /** Whether the last commit announced a rest. */
  async isResting(): Promise<boolean> {
    return (await this.host.store.commits.replyTo(this.id, automatic('rest', this.table.seq - 1))) !== undefined;
  }

  sit(seat: string, name: unknown, role: Exclude<Role, 'gm'>): Promise<void> {
    return this.inTurn(async () => {
      while (!this.table.records.get('seat', seat)) {
        this.requireFreeSeat();
        await this.keepOrCatchUp(await this.stored.write(this.table.prepareSeat(seat, name, role, newContext())));
      }
    });
  }

  /** Puts a line in everyone's log, or in those of the GM and the seat `only`. */
  announce(text: string, only?: string): Promise<void> {
    return this.inTurn(() => this.insist(() => this.table.prepareNotice(text, newContext(), only)));
  }

  requireFreeSeat(): void {
    const { seats } = this.host.limits;
    if (this.table.records.all('seat').size >= seats)
      deny('too-large', `This table has all its ${seats} seats taken. The GM can remove one.`);
    this.requireSpace(0);
  }

  requireSpace(bytes: number): void {
    requireRoom(this.host.limits, this.used + bytes);
  }

  async storage(): Promise<Storage> {
    const { log, records } = this.stored.usage;
    const told = Math.min(log, await this.host.store.commits.sizeWithoutChanges(this.id, this.table.seq));
    return { limit: this.host.limits.tableBytes, records, pictures: this.pictureSize, log: told, history: log - told };
  }

  /** Keeps the table and all that its log tells, and lets go of what only undo would need. */
  dropHistory(): Promise<void> {
    return this.inTurn(async () => {
      await this.insist(() => historyDropped(this.table, newContext()));
      await this.stored.dropChanges();
    });
  }

  snapshot(): Snapshot {
    return this.stored.snapshot();
  }

  /** Takes in what other servers have committed, unless commit `seq` is already here. */
  refresh(seq = Number.POSITIVE_INFINITY): Promise<void> {
    return this.inTurn(async () => (this.table.seq < seq ? this.catchUp() : undefined));
  }

  /** Finishes what is waiting, and leaves a snapshot for the next opening. */
  settle(): Promise<void> {
    return this.inTurn(() => this.saveSnapshot());
  }

  dismissAsDeleted(): void {
    this.driver.stop();
    this.broadcaster.dismissAll(new Denial('not-found', 'This table has been deleted.'));
  }

  private get used(): number {
    const { log, records } = this.stored.usage;
    return log + records + this.pictureSize;
  }

  /** For a commit that is no command's. It is made again for as long as another server's comes first. */
  private async insist(make: () => Commit): Promise<void> {
    for (let kept = false; !kept; ) kept = await this.keepOrCatchUp(await this.stored.write(make()));
  }

  /** False if another server's commit came first. */
  private async keepOrCatchUp(prepared: PreparedCommit): Promise<boolean> {
    const kept = await this.keep(prepared);
    if (!kept) await this.catchUp();
    return kept;
  }

  private async keep(prepared: PreparedCommit): Promise<boolean> {
    if (!(await this.stored.keep(prepared, ({ commit }) => this.broadcaster.showInParts(commit)))) return false;
    this.tellDriver(prepared);
    if (this.stored.snapshotIsDue) void this.settle();
    return true;
  }

  private async catchUp(): Promise<void> {
    const show = (prepared: PreparedCommit): void => {
      this.broadcaster.show(prepared.commit);
      this.tellDriver(prepared);
    };
    if (await this.stored.catchUp(show)) return;
    this.dismissAsDeleted();
    noSuchTable();
  }

  private tellDriver({ commit, row: { command } }: PreparedCommit): void {
    this.driver.notice(commit, command === null ? 'server' : command.startsWith(AUTOMATIC) ? 'table' : 'person');
  }

  private saveSnapshot(): Promise<void> {
    const { log } = this.host;
    return this.stored.saveSnapshot().catch((err: unknown) => log.warn({ err, table: this.id }, 'snapshot not saved'));
  }
}
