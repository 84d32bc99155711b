import type { FaceSource } from '../../dice/internal.ts';
import type { Fields } from '../../engine/base/json.ts';
import { type Reason, Refusal } from '../../engine/base/refusal.ts';
import type { Answer } from '../../engine/pipeline/memory-table.ts';
import { EngineTable } from '../../engine/pipeline/table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { GM, type Role } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** What `ask` gives, or why it was refused. Anything else that it throws fails the test. */
export function orRefusal<T>(ask: () => T): T | { ok: false; error: Reason } {
  try {
    return ask();
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ok: false, error: thrown.reason };
    throw thrown;
  }
}

/** Keeps a table as a server does: commits are stored as JSON, and their ids say nothing of how many there are. */
export class Host {
  readonly table: EngineTable;
  readonly stored: Commit[] = [];
  dice: FaceSource;
  onCommit: (commit: Commit) => void = () => {};

  constructor(ruleset: Ruleset, dice: FaceSource) {
    this.table = new EngineTable(ruleset);
    this.dice = dice;
    this.keep(this.table.prepareOpening('Random play', { id: 'opening', at: 0, dice }));
  }

  /** Another host of the same table, rebuilt from its commits. */
  reopened(): Host {
    const host = new Host(this.table.ruleset, this.dice);
    for (const commit of this.stored.slice(1)) host.keep(commit);
    return host;
  }

  private keep(commit: Commit): void {
    this.table.apply(commit);
    this.stored.push(throughJson(commit));
    this.onCommit(commit);
  }

  sit(seat: string, role: Exclude<Role, 'gm'>): void {
    this.keep(this.table.prepareSeat(seat, seat, role, { id: `sit-${seat}`, at: 0, dice: this.dice }));
  }

  send(id: string, seat: string, command: unknown, setup = false): Answer {
    const recalled = this.table.toRecall(seat, (command as Fields)?.type).flatMap((seq) => this.stored[seq - 1] ?? []);
    const context = { id, at: 0, dice: this.dice, recalled, setup };
    const prepared = orRefusal(() => this.table.prepare(seat, throughJson(command), context));
    if ('error' in prepared) return prepared;
    this.keep(prepared.commit);
    return { ok: true, ...prepared.reply };
  }

  setUp(commands: readonly Fields[]): void {
    for (const command of commands) {
      const answer = this.send(`setup${this.table.seq}`, GM, command, true);
      if (!answer.ok) throw new Error(`${command.type}: ${answer.error.message}`);
    }
  }
}
