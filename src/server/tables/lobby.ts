import { setImmediate } from 'node:timers/promises';
import { rulesetFor } from '../../rulesets/index.ts';
import { type Listener, StoreError } from '../../store/database.ts';
import type { Snapshot } from '../../store/ledger.ts';
import type { Notice } from '../../store/notice.ts';
import type { TableRow, TokenRow } from '../../store/schema.ts';
import { LeftBehind, StoredTable } from '../../store/stored-table.ts';
import { deny, noSuchTable } from '../base/failure.ts';
import type { CreatedTable } from '../base/protocol.ts';
import { hashOf, ID } from '../base/secrets.ts';
import type { Caller } from './caller.ts';
import { claimsAt } from './claims.ts';
import type { Host } from './host.ts';
import { dismissEndedLinks } from './links.ts';
import { removeUnusedPictures } from './picture-uploads.ts';
import { Room } from './room.ts';
import { requireSeated } from './seated.ts';

/** Opens tables for those who may enter, and closes the idle ones. */
export class Lobby implements Listener {
  readonly host: Host;
  private readonly rooms = new Map<string, Room>();
  private readonly opening = new Map<string, Promise<Room>>();

  constructor(host: Host) {
    this.host = host;
  }

  /** A table is read into memory only for a token that belongs to it. */
  async admit(id: string, token: string | undefined): Promise<Caller> {
    if (!token) deny('unauthorized', "Send your seat's token, as the header Authorization: Bearer TOKEN.");
    const link = await this.link(id, hashOf(token));
    const room = await this.room(id);
    requireSeated(room.table, link.seat);
    room.driver.wake();
    return { room, seat: link.seat, link };
  }

  /** For the server's own errands. The table plays on meanwhile, until it waits for a person. */
  async visit(id: string): Promise<Room> {
    const room = await this.room(id);
    room.driver.wake();
    return room;
  }

  async link(id: string, hash: string): Promise<TokenRow> {
    const { store } = this.host;
    const known = this.rooms.get(id)?.links;
    // Another server may have ended it, and its notice may still be on its way.
    const link = (!store.database.channel && known?.get(hash)) || (await this.lookUpLink(id, hash));
    known?.set(hash, link);
    return link;
  }

  async admitGuest(id: string, invite: string): Promise<Room> {
    if ((await this.row(id)).invite_hash !== hashOf(invite))
      deny('forbidden', 'invite: this invitation is wrong or has been replaced. Ask the GM for a new link.');
    return this.room(id);
  }

  /** Undefined if the token is neither a claim's nor a seat's. */
  async admitClaimant(id: string, token: string): Promise<Room | undefined> {
    const { seats } = this.host.store;
    const hash = hashOf(token);
    await this.row(id);
    const isKnown = (await seats.claims(id)).some((claim) => claim.hash === hash) || (await seats.token(id, hash));
    return isKnown ? this.room(id) : undefined;
  }

  /** On every server, closes the sockets of links that have been ended, and shows the GM the claims as they stand. */
  async seatsChanged(id: string): Promise<void> {
    const room = this.rooms.get(id);
    if (room) await this.reviewSeats(room);
    await this.host.store.database.channel?.announce({ kind: 'seats', table: id });
  }

  /** `save` stores a new table, if there is room for another. */
  async add(save: () => Promise<CreatedTable>): Promise<CreatedTable> {
    const { store, limits, log } = this.host;
    if ((await store.countTables()) >= limits.tables)
      deny('too-large', `This server holds all the ${limits.tables} tables that it may. Delete one, or ask its host.`);
    const created = await save();
    log.info({ table: created.id }, 'table made');
    return created;
  }

  async delete(id: string): Promise<void> {
    const { store, log } = this.host;
    await store.deleteTable(id);
    log.info({ table: id }, 'table deleted');
    const notice: Notice = { kind: 'deleted', table: id };
    this.notice(notice);
    await store.database.channel?.announce(notice);
    await this.clearAway();
  }

  /** What a failure or a kill leaves behind goes at the next start or deletion. */
  clearAway(): Promise<void> {
    const { store, log } = this.host;
    return store.clearAway().catch((err: unknown) => log.warn({ err }, 'deleted tables not cleared away'));
  }

  /** A table's present state, if it is open on this server. */
  snapshotOf(id: string): Snapshot | undefined {
    return this.rooms.get(id)?.snapshot();
  }

  notice(notice: Notice): void {
    const { backups, renderer, log } = this.host;
    if (notice.kind === 'deleted') {
      renderer.pyramids.forget(notice.table).catch((err: unknown) => log.warn({ err }, 'tiles not removed'));
      backups.markDeleted(notice.table).catch((err: unknown) => log.warn({ err }, 'backups not marked as deleted'));
    }
    const room = this.rooms.get(notice.table);
    if (!room) return;
    if (notice.kind === 'deleted') {
      room.dismissAsDeleted();
      this.forget(room);
    } else if (notice.kind === 'commit') this.refresh(room, notice.seq);
    else if (notice.kind === 'seats') void this.reviewSeats(room);
    else room.broadcaster.hear(notice);
  }

  reconnected(): void {
    this.host.log.warn('the database is back');
    for (const room of this.rooms.values()) {
      this.refresh(room);
      void this.reviewSeats(room);
    }
  }

  /** Once a heartbeat. */
  beat(): void {
    for (const room of this.rooms.values()) room.broadcaster.beat();
    void this.closeIdle();
  }

  /** One at a time, or the snapshots of a whole evening's tables would hold up those still playing. */
  private async closeIdle(): Promise<void> {
    for (const room of this.rooms.values()) {
      if (room.isIdle && room.pictureSize > 0) await removeUnusedPictures(room);
      if (!room.isIdle) continue;
      this.forget(room);
      await room.settle();
      await setImmediate();
    }
  }

  /** Finishes every command that has been taken in. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.opening.values());
    for (const { driver } of this.rooms.values()) driver.stop();
    await Promise.all([...this.rooms.values()].map((room) => room.settle()));
  }

  private async row(id: string): Promise<TableRow> {
    return (ID.test(id) && (await this.host.store.table(id))) || noSuchTable();
  }

  private async lookUpLink(id: string, hash: string): Promise<TokenRow> {
    const link = ID.test(id) && (await this.host.store.seats.token(id, hash));
    if (link) return link;
    await this.row(id);
    return deny('unauthorized', 'This token has no seat at this table.');
  }

  /** If the links cannot be read, every socket has to show its own again. */
  private reviewSeats(room: Room): Promise<void> {
    room.links = new Map();
    const review = async (): Promise<void> => {
      await dismissEndedLinks(room);
      room.broadcaster.showClaims(await claimsAt(room));
    };
    return room.inTurn(review).catch((thrown: unknown) => room.broadcaster.dismissAll(thrown));
  }

  private async room(id: string): Promise<Room> {
    const room = this.rooms.get(id) ?? (await (this.opening.get(id) ?? this.open(id)));
    room.lastUsed = Date.now();
    // Behind a load balancer, a seat must see its own last command even if that notice is still on its way.
    if (this.host.store.database.channel) await this.catchUp(room);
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
      const pictureSize = await store.pictures.totalSize(id);
      const room = new Room(this.host, stored, pictureSize);
      // Or whatever opens it, such as a post to Discord, would set an endless fight going again.
      if (await room.isResting()) room.driver.rest();
      metrics.tables.set(this.rooms.set(id, room).size);
      return room;
    } catch (err) {
      if (err instanceof StoreError) throw err;
      log.error({ err, table: id }, 'table cannot be opened');
      return deny('internal', "This table cannot be opened. The server's log says why; its host can restore a backup.");
    }
  }

  private forget(room: Room): void {
    room.driver.stop();
    this.rooms.delete(room.id);
    this.host.metrics.tables.set(this.rooms.size);
  }

  /** Sockets that cannot be brought up to date are closed: their clients come back and start afresh. */
  private refresh(room: Room, seq?: number): void {
    this.catchUp(room, seq).catch((thrown: unknown) => room.broadcaster.dismissAll(thrown));
  }

  private async catchUp(room: Room, seq?: number): Promise<void> {
    try {
      await room.refresh(seq);
    } catch (thrown) {
      if (thrown instanceof LeftBehind && this.rooms.get(room.id) === room) {
        this.forget(room);
        room.broadcaster.dismissAll(thrown);
      }
      throw thrown;
    }
  }
}
