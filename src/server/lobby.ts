import { setImmediate } from 'node:timers/promises';
import { rulesetFor } from '../rulesets/index.ts';
import { type Listener, type Notice, StoreError } from '../store/database.ts';
import type { TableRow } from '../store/schema.ts';
import { StoredTable } from '../store/stored-table.ts';
import { deny, noSuchTable } from './failure.ts';
import type { Founded, Founding } from './founding.ts';
import type { Host } from './host.ts';
import { Room } from './room.ts';
import { hashOf, ID } from './secrets.ts';
import { requireSeated, type Sitting } from './sitting.ts';

/** Opens tables for those who may enter, and closes the idle ones. */
export class Lobby implements Listener {
  readonly host: Host;
  private readonly rooms = new Map<string, Room>();
  private readonly opening = new Map<string, Promise<Room>>();

  constructor(host: Host) {
    this.host = host;
  }

  /** A table is read into memory only for a token that belongs to it. */
  async admit(id: string, token: string | undefined): Promise<Sitting> {
    if (!token) deny('unauthorized', "Send your seat's token, as the header Authorization: Bearer TOKEN.");
    const hash = hashOf(token);
    const seat = this.rooms.get(id)?.tokens.get(hash) ?? (await this.lookUpSeat(id, hash));
    const room = await this.room(id);
    requireSeated(room.table, seat);
    room.tokens.set(hash, seat);
    return { room, seat };
  }

  async admitGuest(id: string, invite: string): Promise<Room> {
    if ((await this.row(id)).invite_hash !== hashOf(invite))
      deny('forbidden', 'invite: this invitation is wrong or has been replaced. Ask the GM for a new link.');
    return this.room(id);
  }

  async add(founding: Founding): Promise<Founded> {
    const { store, limits, log } = this.host;
    if ((await store.countTables()) >= limits.tables)
      deny('too-large', `This server holds all the ${limits.tables} tables that it may. Delete one, or ask its host.`);
    const founded = await founding.save(store);
    log.info({ table: founded.id }, 'table made');
    return founded;
  }

  async delete(id: string): Promise<void> {
    const { store, log } = this.host;
    await store.deleteTable(id);
    log.info({ table: id }, 'table deleted');
    const notice: Notice = { kind: 'deleted', table: id };
    this.notice(notice);
    await store.database.channel?.announce(notice);
  }

  notice(notice: Notice): void {
    const { backups, log } = this.host;
    if (notice.kind === 'deleted')
      backups.markDeleted(notice.table).catch((err: unknown) => log.warn({ err }, 'backups not marked as deleted'));
    const room = this.rooms.get(notice.table);
    if (!room) return;
    if (notice.kind === 'deleted') {
      room.dismissAsDeleted();
      this.forget(room);
    } else if (notice.kind === 'commit') this.refresh(room, notice.seq);
    else room.gallery.hear(notice);
  }

  reconnected(): void {
    this.host.log.warn('the database is back');
    for (const room of this.rooms.values()) this.refresh(room);
  }

  /** Once a heartbeat. */
  beat(): void {
    for (const room of this.rooms.values()) room.gallery.beat();
    void this.closeIdle();
  }

  /** One at a time, or the snapshots of a whole evening's tables would hold up those still playing. */
  private async closeIdle(): Promise<void> {
    for (const room of this.rooms.values()) {
      if (!room.isIdle) continue;
      this.forget(room);
      await room.rest();
      await setImmediate();
    }
  }

  /** Finishes every command that has been taken in. */
  async drain(): Promise<void> {
    await Promise.all([...this.rooms.values()].map((room) => room.rest()));
  }

  private async row(id: string): Promise<TableRow> {
    return (ID.test(id) && (await this.host.store.table(id))) || noSuchTable();
  }

  private async lookUpSeat(id: string, hash: string): Promise<string> {
    await this.row(id);
    const seat = await this.host.store.seatOfToken(id, hash);
    return seat ?? deny('unauthorized', 'This token has no seat at this table.');
  }

  private async room(id: string): Promise<Room> {
    const room = this.rooms.get(id) ?? (await (this.opening.get(id) ?? this.open(id)));
    room.lastUsed = Date.now();
    // Behind a load balancer, a seat must see its own last command even if that notice is still on its way.
    if (this.host.store.database.channel) await room.refresh();
    return room;
  }

  private open(id: string): Promise<Room> {
    const opening = this.read(id).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    return opening;
  }

  private async read(id: string): Promise<Room> {
    const { store, rulesets, log, metrics } = this.host;
    const { ruleset } = await this.row(id);
    try {
      const stored = await StoredTable.open(store, id, rulesetFor(ruleset, rulesets));
      const pictureSize = (await store.pictures(id)).reduce((sum, { size }) => sum + size, 0);
      const room = new Room(this.host, stored, pictureSize);
      metrics.tables.set(this.rooms.set(id, room).size);
      return room;
    } catch (err) {
      if (err instanceof StoreError) throw err;
      log.error({ err, table: id }, 'table cannot be opened');
      return deny('internal', "This table cannot be opened. The server's log says why; its host can restore a backup.");
    }
  }

  private forget(room: Room): void {
    this.rooms.delete(room.id);
    this.host.metrics.tables.set(this.rooms.size);
  }

  /** Sockets that cannot be brought up to date are closed: their clients come back and start afresh. */
  private refresh(room: Room, seq?: number): void {
    room.refresh(seq).catch((thrown: unknown) => room.gallery.dismissAll(thrown));
  }
}
