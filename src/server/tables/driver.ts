// Plays a table's automatic moves, one commit at a time and at a pace that people can follow. It keeps nothing that
// matters: what comes next is read from the records, so a restart or another server takes up where this one left off.

import { nextAutomatic } from '../../engine/autoplay/next-move.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { StoreError } from '../../store/database.ts';
import type { Host } from './host.ts';

/** A room, as its driver sees it. */
export interface Driven {
  id: string;
  host: Host;
  table: EngineTable;
  /** Somebody has a socket here, or has lately sent a request. */
  isWatched: boolean;
  /** Sends the command that `choose` gives when its turn comes, unless another server's commit comes first. True if it did. */
  playNext(choose: () => Command | undefined): Promise<boolean>;
  announceRest(text: string): Promise<unknown>;
}

/** The share of each pause that a table with `quickTurns` keeps. */
const QUICK = 1 / 3;

/** A roll takes the whole pause to read, a walk less, and a new turn only a glance. */
function partOfPause(lines: readonly Line[]): number {
  if (lines.some(({ roll }) => roll)) return 1;
  return lines.every(({ kind }) => kind === 'turn' || kind === 'round' || kind === 'why') ? 0.25 : 0.6;
}

export class Driver {
  private readonly room: Driven;
  private timer: NodeJS.Timeout | undefined;
  private isPlaying = false;
  private isStopped = false;
  private notBefore = 0;
  /** Since a person's last command, on any server. */
  private moves = 0;
  /** The commit after which no move could be made. */
  private stuckAt: number | undefined;

  constructor(room: Driven) {
    this.room = room;
  }

  /** Call it for each commit, this server's or another's. */
  notice({ told }: Commit, by: 'person' | 'table' | 'server'): void {
    const { table, host } = this.room;
    if (by !== 'server') this.moves = by === 'table' ? this.moves + 1 : 0;
    // With no GM, a pause for what nobody saw would only count the unseen.
    const shown = told.filter(
      ({ kind, to }) => kind === 'action' && (to.some((one) => one !== GM) || !table.situation().settings.solo),
    );
    const lines = shown.flatMap((version) => version.lines);
    const pause = host.limits.paceMs * (table.situation().settings.quickTurns ? QUICK : 1);
    if (lines.length > 0) this.notBefore = Date.now() + pause * partOfPause(lines);
    this.wake();
  }

  private get next(): Command | undefined {
    const { table, isWatched, host } = this.room;
    if (this.isStopped || !isWatched || this.stuckAt === table.seq || this.moves >= host.limits.movesUnasked)
      return undefined;
    return nextAutomatic(table.situation());
  }

  /** A fault here must fail neither a seat's request nor the process, so it is left for `play` to meet and report. */
  private get hasWork(): boolean {
    try {
      return this.next !== undefined;
    } catch {
      return true;
    }
  }

  /** Looks whether there is anything to do. The timer also lets every other table go first. */
  wake(): void {
    if (this.timer || this.isPlaying || !this.hasWork) return;
    this.timer = setTimeout(
      () => {
        this.timer = undefined;
        if (Date.now() < this.notBefore) this.wake();
        else void this.play();
      },
      Math.max(0, this.notBefore - Date.now()),
    );
  }

  /** Until a person's next command. */
  rest(): void {
    this.moves = this.room.host.limits.movesUnasked;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private async play(): Promise<void> {
    const { room } = this;
    const { limits, log } = room.host;
    const { seq } = room.table;
    this.isPlaying = true;
    try {
      const played = await room.playNext(() => this.next).catch((thrown: unknown) => this.passTurn(thrown));
      if (played && this.moves === limits.movesUnasked) {
        const moves = limits.movesUnasked.toLocaleString('en');
        await room.announceRest(
          `The table has played ${moves} moves by itself, and rests. Say anything, and it goes on.`,
        );
      }
    } catch (err) {
      log.warn({ err, table: room.id }, 'automatic move not made');
      if (err instanceof StoreError) this.notBefore = Date.now() + limits.heartbeatMs;
      else this.stuckAt = seq;
    }
    this.isPlaying = false;
    this.wake();
  }

  /** A fault in one character's turn must not hold up a table that has no GM to end it. */
  private passTurn(err: unknown): Promise<boolean> {
    if (err instanceof StoreError) throw err;
    const { room } = this;
    room.host.log.error({ err, table: room.id }, 'automatic move failed');
    return room.playNext(() => {
      const { type, actor, round, pending }: Partial<Command> = this.next ?? {};
      if (type === 'answer') return { type: 'cancel', pending };
      if (type === 'play-turn') return { type: 'end-turn', actor, round };
      if (type !== undefined) throw err;
      return undefined;
    });
  }
}
