import type { FaceSource } from '../../dice/internal.ts';
import { nextAutomatic } from '../autoplay/next-move.ts';
import { readPath } from '../base/json.ts';
import { type Reason, Refusal } from '../base/refusal.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { GM } from '../state/kinds.ts';
import { type Commit, type Entry, logEntryOf, undoneAmong } from '../state/log.ts';
import { viewOf } from '../view/seat-view.ts';
import type { View } from '../view/types.ts';
import type { CommandContext, Reply } from './request.ts';
import { EngineTable } from './table.ts';

export type Answer = ({ ok: true } & Reply) | { ok: false; error: Reason };

export interface MemoryTableOptions {
  dice: FaceSource;
  name?: string;
  /** Decisions take their defaults, as in a script. */
  neverWait?: boolean;
}

function answerOf(result: Reply | Refusal): Answer {
  return result instanceof Refusal ? { ok: false, error: result.reason } : { ok: true, ...result };
}

/** A whole table with no server: for scripts, tests and programs. */
export class MemoryTable {
  readonly table: EngineTable;
  readonly commits: Commit[] = [];
  private readonly options: MemoryTableOptions;

  constructor(ruleset: Ruleset, options: MemoryTableOptions) {
    this.table = new EngineTable(ruleset);
    this.options = options;
    this.keep(this.table.prepareOpening(options.name ?? ruleset.name, this.context()));
  }

  private context(): CommandContext {
    const { dice, neverWait } = this.options;
    return { id: `c${this.table.seq + 1}`, at: 0, dice, neverWait };
  }

  private keep(commit: Commit): void {
    this.table.apply(commit);
    this.commits.push(commit);
  }

  /** Seats a player, and returns the seat's id. */
  sit(name: string): string {
    const seat = `s${this.table.records.all('seat').size}-${this.table.seq}`;
    this.keep(this.table.prepareSeat(seat, name, 'player', this.context()));
    return seat;
  }

  private attempt(seat: string, command: unknown, setup: boolean): Reply | Refusal {
    const recalled = this.table.toRecall(seat, readPath(command, 'type')).flatMap((seq) => this.commits[seq - 1] ?? []);
    try {
      const { commit, reply } = this.table.prepare(seat, command, { ...this.context(), recalled, setup });
      this.keep(commit);
      return reply;
    } catch (thrown) {
      if (thrown instanceof Refusal) return thrown;
      throw thrown;
    }
  }

  send(command: unknown, seat: string = GM): Answer {
    return answerOf(this.attempt(seat, command, false));
  }

  /** As the GM's `send`, but not logged and beyond undo. */
  setUp(command: unknown): Answer {
    return answerOf(this.attempt(GM, command, true));
  }

  /** As `setUp`, for a reader of files, which needs the fields at fault. */
  tryOut(command: unknown): Refusal | undefined {
    const result = this.attempt(GM, command, true);
    return result instanceof Refusal ? result : undefined;
  }

  /** Makes the table's automatic moves, as a server would, until it waits for a person. Gives how many it made. */
  playOn(most = 1_000): number {
    for (let made = 0; made < most; made++) {
      const command = nextAutomatic(this.table.situation());
      if (!command) return made;
      const refusal = this.attempt(GM, command, false);
      if (refusal instanceof Refusal) throw refusal;
    }
    return most;
  }

  view(seat: string = GM): View {
    return viewOf(this.table, seat);
  }

  log(seat: string = GM): Entry[] {
    const { audiences } = viewerOf(this.table.records, seat);
    const undone = undoneAmong(this.commits);
    return this.commits.flatMap((commit) => logEntryOf(commit, audiences, undone.has(commit.seq)) ?? []);
  }
}
