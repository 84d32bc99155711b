import { z } from 'zod';
import type { Mission } from '../../content/mission/mission.ts';
import { missionNamed, openingOf } from '../../content/mission/shipped.ts';
import { commandsIn, houseRuleSteps } from '../../content/pack/setup.ts';
import { field } from '../../engine/base/fields.ts';
import type { Fields } from '../../engine/base/json.ts';
import { finish } from '../../engine/base/work.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { missionOrder } from '../../generate/missions/order.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import type { Receipt } from '../../store/commit-row.ts';
import { Ledger } from '../../store/ledger.ts';
import type { CommitRow } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import type { CreatedTable } from '../base/protocol.ts';
import { keysFor, newContext, newId } from '../base/secrets.ts';

export const tableOrder = z.object({
  name: field.name,
  ruleset: field.id,
  mission: field.id.nullish().describe('The id of one that ships'),
  generate: missionOrder.optional().describe('A generated mission, in place of one that ships'),
  houseRules: field.byId(z.unknown()).optional(),
  autoAnswers: z.boolean().optional().describe("Default: true. With false, the GM is asked for the GM's characters"),
  solo: z.boolean().optional().describe("No GM: the table runs the mission, and the answer's `token` is a player's"),
  player: field.name.optional().describe("With `solo`, that player's name"),
});

/** A table that is being put together. Nothing is stored until it is whole. */
export class NewTable {
  readonly table: EngineTable;
  private readonly ledger: Ledger;
  private readonly commits: CommitRow[] = [];

  constructor(ruleset: Ruleset) {
    this.ledger = new Ledger(newId(), ruleset);
    this.table = this.ledger.table;
  }

  add(commit: Commit, receipt?: Receipt): void {
    const prepared = finish(this.ledger.write(commit, receipt));
    this.ledger.apply(prepared);
    this.commits.push(prepared.row);
  }

  async save(store: Store): Promise<CreatedTable> {
    const snapshot = this.ledger.snapshot();
    const { keys, table, tokens } = keysFor(snapshot.id, this.table);
    await store.addTable({ table, tokens, commits: this.commits, snapshot });
    return keys;
  }
}

/** The GM's commands that set a new table. They are beyond undo, and only a mission's first scene is logged. */
function setupFor(
  ruleset: Ruleset,
  { mission, houseRules }: z.output<typeof tableOrder>,
  generated?: Mission,
): Fields[] {
  const opening = openingOf(ruleset, mission ? missionNamed(ruleset, mission) : generated);
  return [...opening, ...commandsIn(houseRuleSteps(houseRules))];
}

export function setUpTable(
  order: z.output<typeof tableOrder>,
  rulesets: readonly Ruleset[],
  generated?: Mission,
): NewTable {
  const newTable = new NewTable(rulesetFor(order.ruleset, rulesets));
  const { table } = newTable;
  newTable.add(table.prepareOpening(order.name, newContext(), { autoAnswers: order.autoAnswers ?? true }));
  for (const command of setupFor(table.ruleset, order, generated))
    newTable.add(
      table.prepare(GM, command, { ...newContext(), setup: true, aloud: command.type === 'enter-scene' }).commit,
    );
  if (order.solo) {
    const opener = newId();
    newTable.add(table.prepareSeat(opener, order.player ?? 'Player 1', 'player', newContext()));
    newTable.add(table.prepare(GM, { type: 'begin-solo', opener }, { ...newContext(), setup: true }).commit);
  }
  return newTable;
}
