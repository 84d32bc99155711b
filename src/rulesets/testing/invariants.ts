// What must hold of a table's records, whatever was sent.

import { expect } from 'vitest';
import { isPlaced, overlaps } from '../../board/index.ts';
import { isEqual, makePatch, readPath } from '../../engine/base/json.ts';
import { sheetFaults, writtenSheet } from '../../engine/compendium/sheets.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { GM, type Kind } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { isKeptWaiting } from '../../engine/state/waiting.ts';
import { type Host, throughJson } from './host.ts';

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

/** These only mention a scene, and may outlast it. */
const UNPLACED: readonly Kind[] = ['note', 'following', 'pending'];

function orphans({ records }: EngineTable): string[] {
  return [...records.stored()].flatMap(({ kind, id, value }) => {
    const scene = readPath(value, 'scene');
    return typeof scene === 'string' && !records.get('scene', scene) && !UNPLACED.includes(kind) ? `${kind}/${id}` : [];
  });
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
  if (commit.changes.some(({ kind, after }) => kind === 'scene' && !after))
    expect(orphans(table), 'records of a scene that is gone').toEqual([]);
  const turn = situation.combat?.turn;
  if (turn !== undefined) expect(situation.find(turn), `${turn}, whose turn it is`).toBeDefined();
}

/** Each pair of characters who share a cell, in any scene. One who waits for the story fills none. */
export function crowding(table: EngineTable): string[] {
  const placed = table
    .situation()
    .everyone()
    .filter(({ id }) => !isKeptWaiting(table.records, id))
    .filter(isPlaced);
  return placed.flatMap((one, index) =>
    placed
      .slice(0, index)
      .flatMap((other) =>
        one.token.scene === other.token.scene && overlaps(one, other) ? [`${other.id} and ${one.id}`] : [],
      ),
  );
}

/** Undo leaves these alone: they are not part of the game. */
export const BEYOND_UNDO: readonly Kind[] = ['seat', 'page', 'standing', 'following', 'history'];

/** A table that is rebuilt from its commits is the same, undoes back to `start`, and redoes to where it was. */
export function requireReversible(played: Host, start: Record<string, unknown>): void {
  const host = played.reopened();
  expect(stateOf(host.table)).toEqual(stateOf(played.table));
  const repeat = (type: string): void => {
    while (host.send(`${type}-${host.table.seq}`, GM, { type }).ok);
  };
  repeat('redo');
  const end = stateOf(host.table, [...BEYOND_UNDO, 'pending']);
  repeat('undo');
  expect(stateOf(host.table, BEYOND_UNDO)).toEqual(start);
  repeat('redo');
  expect(stateOf(host.table, BEYOND_UNDO)).toEqual(end);
}
