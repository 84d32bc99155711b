import { field } from '../base/fields.ts';
import { parseFields } from '../base/parse-fields.ts';
import { forbid } from '../base/refusal.ts';
import { finish, type Work } from '../base/work.ts';
import { everyAudience, playerViewers, viewerOf } from '../perception/viewer.ts';
import type { Action, Ruleset } from '../ruleset/ruleset.ts';
import { Situation } from '../ruleset/situation.ts';
import { GM, ONLY, type Role, type Settings, type StoredRecord } from '../state/kinds.ts';
import type { Commit } from '../state/log.ts';
import { Records } from '../state/records.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import { nextHistory } from '../view/history.ts';
import { showPending } from '../view/pending.ts';
import { prepareWalls } from '../view/walls.ts';
import { admit, catalogueOf } from './dispatch.ts';
import { parseEnvelope } from './envelope.ts';
import { journalProcedureFor } from './journal.ts';
import { pauseProcedures } from './pauses.ts';
import { start } from './perform.ts';
import { playTurn } from './play-turn.ts';
import { checkChanges } from './record-check.ts';
import type { CommandContext, Procedure, Reply, Result } from './request.ts';
import { retry } from './retry.ts';
import { commitsToRecall, undoProcedures } from './undo.ts';

const CHECKED_AT_ONCE = 200;
const procedures = new Map<string, Procedure>(
  [...pauseProcedures, ...undoProcedures, playTurn, retry].map((one) => [one.type, one]),
);

/** Every command that a table of this game takes. */
export function commandsOf(ruleset: Ruleset): Pick<Action, 'type' | 'summary' | 'by' | 'schema'>[] {
  return [...catalogueOf(ruleset).values(), ...procedures.values()];
}

export interface Prepared {
  commit: Commit;
  reply: Reply;
}

/**
 * A table's present state. Preparing a commit changes nothing; the host stores the commit and then applies it, so
 * no seat is ever shown what a crash could lose.
 */
export class EngineTable {
  readonly ruleset: Ruleset;
  readonly records = new Records();
  /** The sequence number of the last commit that was applied. */
  seq: number;

  /** Opening a table runs no rules. `stored` must already be migrated. */
  constructor(ruleset: Ruleset, stored: Iterable<StoredRecord> = [], seq = 0) {
    this.ruleset = ruleset;
    this.seq = seq;
    for (const { kind, id, value } of stored) this.records.put(kind, id, value);
  }

  /** The scene that the GM follows, on a scratch copy to read from: whatever is written to it is thrown away. */
  situation(): Situation {
    return this.situationOn(new Records(this.records));
  }

  /** The first commit of a new table, which seats the GM. */
  prepareOpening(name: unknown, context: CommandContext, chosen?: Pick<Settings, 'autoAnswers'>): Commit {
    const draft = new Records(this.records);
    const settings = {
      name: parseFields(field.name, name, 'name'),
      ruleset: this.ruleset.id,
      realDice: false,
      showOdds: true,
      ...chosen,
    };
    draft.put('settings', ONLY, settings);
    draft.put('seat', GM, { name: this.ruleset.terms.gm, role: 'gm' });
    return this.seal(GM, 'open', { draft, told: [], outcome: {}, undo: 'never' }, context);
  }

  prepareSeat(seat: string, name: unknown, role: Exclude<Role, 'gm'>, context: CommandContext): Commit {
    const draft = new Records(this.records);
    const seated = { name: parseFields(field.name, name, 'name'), role };
    draft.put('seat', seat, seated);
    const to = everyAudience(draft);
    const told: LogVersion[] =
      role === 'player' ? [{ to, kind: 'notice', lines: [{ text: `${seated.name} sits down.` }] }] : [];
    return this.seal(seat, 'sit', { draft, told, outcome: {}, undo: 'never' }, context);
  }

  /** Tells everyone of something that the GM has done outside the records. */
  prepareNotice(text: string, context: CommandContext, only?: string): Commit {
    const players = playerViewers(this.records).filter(({ seat }) => only === undefined || seat === only);
    const to = [GM, ...players.map(({ seat }) => `seat:${seat}`)];
    const told: LogVersion[] = [{ to, kind: 'notice', lines: [{ text }] }];
    return this.seal(GM, 'notice', { draft: new Records(this.records), told, outcome: {}, undo: 'never' }, context);
  }

  /** Throws a `Refusal` if the command is malformed, not this seat's to send, or against the rules. */
  prepare(seat: string, input: unknown, context: CommandContext): Prepared {
    return finish(this.prepareInSteps(seat, input, context));
  }

  /** As `prepare`. No commit may be applied until it ends. */
  *prepareInSteps(seat: string, input: unknown, context: CommandContext): Work<Prepared> {
    const table = this.situationOn(this.records, seat);
    const role = this.records.get('seat', seat)?.role;
    if (role === undefined) forbid('You no longer have a seat at this table.');
    if (role === 'display') forbid('A shared display only watches.');
    const envelope = parseEnvelope(input);
    if (seat !== GM && envelope.force) forbid(`force: only the ${this.ruleset.terms.gm} may overrule the rules.`);
    if (seat !== GM && envelope.faces && !table.settings.realDice)
      forbid('dice: real dice are not allowed at this table.');

    yield;
    const request = { table, seq: this.seq + 1, seat, envelope, context };
    const procedure = procedures.get(envelope.type) ?? journalProcedureFor(request);
    const result = procedure
      ? procedure.run(request, admit(table, seat, procedure, envelope.fields))
      : yield* start(request);
    yield* prepareWalls(table, this.situationOn(result.draft, seat));
    const origin = result.origin ?? { seat, type: envelope.type };
    const commit = yield* this.sealInSteps(origin.seat, origin.type, result, context);
    if (result.paused === undefined) return { commit, reply: result.outcome };
    const pending = showPending(this.situationOn(result.draft), viewerOf(result.draft, seat), result.paused);
    return { commit, reply: { pending } };
  }

  /** The scene that a seat is shown, in which its commands are played unless they have an actor. */
  private situationOn(records: Records, seat: string = GM): Situation {
    return new Situation(this.ruleset, records, viewerOf(records, seat).scene);
  }

  private seal(seat: string, type: string, result: Result, context: CommandContext): Commit {
    return finish(this.sealInSteps(seat, type, result, context));
  }

  private *sealInSteps(seat: string, type: string, result: Result, { id, at }: CommandContext): Work<Commit> {
    const { draft, told, undoes, playedTurn } = result;
    const seq = this.seq + 1;
    if (result.undo !== 'never') {
      draft.put(
        'history',
        ONLY,
        nextHistory(this.records, { seq, id, seat, type, told, playedTurn }, result.undo === 'own'),
      );
    }
    const by = draft.get('seat', seat)?.name ?? 'A former player';
    yield;
    const changes = draft.changes();
    yield;
    // An undo brings back only what the table has already held.
    for (let from = 0; !undoes && from < changes.length; from += CHECKED_AT_ONCE) {
      checkChanges(this.ruleset, changes.slice(from, from + CHECKED_AT_ONCE));
      yield;
    }
    return { seq, id, at, seat, by, type, changes, told, undoes };
  }

  apply(commit: Commit): void {
    if (commit.seq !== this.seq + 1) throw new Error(`Commit ${commit.seq} does not follow commit ${this.seq}.`);
    this.records.apply(commit.changes);
    this.seq = commit.seq;
  }

  /** The commits that the host must pass as `recalled` with a command of this type. */
  toRecall(seat: string, type: unknown): number[] {
    return commitsToRecall(this.records, seat, type);
  }
}
