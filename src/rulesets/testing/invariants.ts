// What must hold of a table's records, whatever was sent.

import { expect } from 'vitest';
import { isPlaced, overlaps } from '../../board/index.ts';
import { isEqual, makePatch } from '../../engine/base/json.ts';
import { sheetFaults, writtenSheet } from '../../engine/compendium/sheets.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Kind } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { throughJson } from './host.ts';

/** A copy of every record, by kind and id. */
export function stateOf({ records }: EngineTable, without: readonly Kind[] = []): Record<string, unknown> {
  const kept = [...records.stored()].filter(({ kind }) => !without.includes(kind));
  return throughJson(Object.fromEntries(kept.map(({ kind, id, value }) => [`${kind}/${id}`, value])));
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

/** After this, a rule that changes a record in place throws. */
export function freezeRecords({ records }: EngineTable): void {
  for (const { value } of records.stored()) freeze(value);
}

export function requireSound(table: EngineTable, commit: Commit): void {
  if (!isEqual(commit, throughJson(commit))) expect(throughJson(commit), 'a commit after JSON').toEqual(commit);
  const situation = table.situation();
  for (const id of new Set(commit.changes.map((change) => change.id))) {
    const character = situation.find(id);
    if (!character) continue;
    expect(sheetFaults(table.ruleset, writtenSheet(character)), `${id}'s sheet`).toEqual([]);
    expect(makePatch(character.sheet, table.ruleset.sheet.parse(character.sheet)), `${id}'s defaults`).toBeUndefined();
  }
  const turn = situation.combat?.turn;
  if (turn !== undefined) expect(situation.find(turn), `${turn}, whose turn it is`).toBeDefined();
}

/** Each pair of characters who share a cell, in any scene. */
export function crowding(table: EngineTable): string[] {
  const placed = table.situation().everyone().filter(isPlaced);
  return placed.flatMap((one, index) =>
    placed
      .slice(0, index)
      .flatMap((other) =>
        one.token.scene === other.token.scene && overlaps(one, other) ? [`${other.id} and ${one.id}`] : [],
      ),
  );
}
