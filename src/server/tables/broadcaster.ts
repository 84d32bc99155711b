import { setImmediate } from 'node:timers/promises';
import { isEqual } from '../../engine/base/json.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { CommitImpact } from '../../engine/view/commit-impact.ts';
import { splitDistantWalls } from '../../engine/view/distant-walls.ts';
import type { Outline } from '../../engine/view/parts.ts';
import { SeatView, type Update } from '../../engine/view/seat-view.ts';
import type { Notice } from '../../store/notice.ts';
import { deny } from '../base/failure.ts';
import type { Claim, Ping, ServerMessage } from '../base/protocol.ts';
import type { Host } from './host.ts';
import { requireSeated } from './seated.ts';

/** A socket, as a table sees it. */
export interface Watcher {
  /** The hash of the token that this socket signed in with. */
  readonly linkHash: string | undefined;
  send(json: string | Buffer): void;
  /** Ends it, for whatever was thrown. */
  dismiss(cause: unknown): void;
}

/** Another server's seats are forgotten once it has missed this many heartbeats. */
const MISSED_BEATS = 2.5;

/** Seats on one side are mostly sent the same, and comparing two updates is far quicker than encoding one. */
function sharedEncoder(): (update: Update) => Buffer {
  const encoded: { update: Update; json: Buffer }[] = [];
  return (update) => {
    const same = encoded.find((earlier) => isEqual(earlier.update, update));
    if (same) return same.json;
    const json = Buffer.from(JSON.stringify({ type: 'update', ...update } satisfies ServerMessage));
    encoded.push({ update, json });
    return json;
  };
}

/** Who is watching a table, here and on other servers. A seat's sockets share one view and one encoding of it. */
export class Broadcaster {
  private readonly host: Host;
  private readonly id: string;
  private readonly table: EngineTable;
  private readonly seats = new Map<string, { seatView: SeatView; watchers: Set<Watcher> }>();
  private readonly elsewhere = new Map<string, { seats: string[]; heard: number }>();
  online: string[] = [];

  constructor(host: Host, id: string, table: EngineTable) {
    this.host = host;
    this.id = id;
    this.table = table;
  }

  get isEmpty(): boolean {
    return this.seats.size === 0;
  }

  enter(seat: string, watcher: Watcher): void {
    const { socketsASeat } = this.host.limits;
    const watching = this.seats.get(seat) ?? { seatView: new SeatView(this.table, seat), watchers: new Set() };
    if (watching.watchers.size >= socketsASeat)
      deny('too-many', `A seat may have ${socketsASeat} connections. Close another tab.`, 5);
    if (!this.seats.has(seat)) {
      this.seats.set(seat, watching);
      this.showPresence();
      this.announcePresence(this.seats.size === 1);
    }
    watching.watchers.add(watcher);
  }

  leave(seat: string, watcher: Watcher): void {
    const watchers = this.seats.get(seat)?.watchers;
    if (!watchers?.delete(watcher) || watchers.size > 0) return;
    this.seats.delete(seat);
    this.showPresence();
    this.announcePresence();
  }

  /** Call it once for each commit, just after the table has applied it. */
  show(commit: Commit): void {
    const impact = new CommitImpact(this.table, commit);
    const encode = sharedEncoder();
    for (const [seat, { seatView, watchers }] of this.seats) {
      try {
        if (impact.isSweeping) requireSeated(this.table, seat);
        const update = seatView.update(impact);
        if (!update.patch && !update.entry) continue;
        const json = encode(update);
        for (const watcher of watchers) watcher.send(json);
      } catch (thrown) {
        for (const watcher of watchers) watcher.dismiss(thrown);
      }
    }
  }

  /** As `show`, but a large commit takes several turns. No other may be applied until it ends. */
  async showInParts(commit: Commit): Promise<void> {
    const { rest, later } = splitDistantWalls(this.table.records, commit);
    this.show(rest);
    if (!this.seats.has(GM)) return;
    for (const patch of later) {
      await setImmediate();
      // A socket that came meanwhile has these walls already, and is none the worse for getting them again.
      const json = JSON.stringify({ type: 'update', patch } satisfies ServerMessage);
      for (const watcher of this.seats.get(GM)?.watchers ?? []) watcher.send(json);
    }
  }

  ping(seat: string, ping: Ping): void {
    this.showPing(seat, ping);
    this.announce({ kind: 'ping', table: this.id, server: this.host.id, seat, ...ping });
  }

  hear(notice: Extract<Notice, { server: string }>): void {
    if (notice.server === this.host.id) return;
    if (notice.kind === 'ping') {
      this.showPing(notice.seat, notice);
      return;
    }
    this.elsewhere.set(notice.server, { seats: notice.seats, heard: Date.now() });
    this.showPresence();
    if (notice.asking && !this.isEmpty) this.announcePresence();
  }

  /** Once a heartbeat: tells other servers who is still here, and forgets those that have gone silent. */
  beat(): void {
    const oldest = Date.now() - MISSED_BEATS * this.host.limits.heartbeatMs;
    for (const [server, { heard }] of this.elsewhere) if (heard < oldest) this.elsewhere.delete(server);
    this.showPresence();
    if (!this.isEmpty) this.announcePresence();
  }

  dismissAll(cause: unknown, concerns: (watcher: Watcher) => boolean = () => true): void {
    for (const { watchers } of this.seats.values()) {
      for (const watcher of watchers) if (concerns(watcher)) watcher.dismiss(cause);
    }
  }

  showClaims(claims: Claim[]): void {
    this.tell({ type: 'claims', claims }, ({ me }) => me.seat === keeperOf(this.table.records));
  }

  /** A ping in a scene that the GM is still preparing stays with those who can see that scene. */
  private showPing(seat: string, { scene, at }: Ping): void {
    this.tell({ type: 'ping', seat, scene, at }, ({ scenes }) => Object.hasOwn(scenes, scene));
  }

  private showPresence(): void {
    const remote = [...this.elsewhere.values()].flatMap(({ seats }) => seats);
    const online = [...new Set([...this.seats.keys(), ...remote])].sort();
    if (isEqual(online, this.online)) return;
    this.online = online;
    this.tell({ type: 'presence', online });
  }

  private tell(message: ServerMessage, concerns: (outline: Outline) => boolean = () => true): void {
    const json = JSON.stringify(message);
    for (const { seatView, watchers } of this.seats.values()) {
      if (concerns(seatView.outline)) for (const watcher of watchers) watcher.send(json);
    }
  }

  private announcePresence(asking = false): void {
    this.announce({ kind: 'presence', table: this.id, server: this.host.id, seats: [...this.seats.keys()], asking });
  }

  private announce(notice: Notice): void {
    const { store, log } = this.host;
    store.database.channel?.announce(notice).catch((err: unknown) => log.debug({ err }, 'notice not sent'));
  }
}
