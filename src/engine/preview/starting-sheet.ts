import type { Fields } from '../base/json.ts';
import { startAtLevel } from '../between/starting.ts';
import { sheetFaults, writtenSheet } from '../compendium/sheets.ts';
import { addCharacter, removeCharacter } from '../compendium/store-character.ts';
import { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { isSecretEntry, packsOf } from '../state/packs.ts';
import { Records } from '../state/records.ts';

const TRIAL = 'starting-sheet';

/** What a player may not look up must not be filled in for them either. */
function dropSecretEntries(records: Records): void {
  for (const [id, pack] of packsOf(records)) {
    const shelves = Object.entries(pack.entries).map(([category, shelf]) => [
      category,
      Object.fromEntries(Object.entries(shelf).filter(([, entry]) => !isSecretEntry(category, entry))),
    ]);
    records.put('pack', id, { ...pack, enemies: {}, entries: Object.fromEntries(shelves) });
  }
}

/**
 * A new character's sheet, with all that follows from it by the game's rules. Nothing is saved. One that is not yet
 * sound comes back as it is, since it is still being typed. `from` is the level that its numbers were written for.
 */
export function startingSheet(
  { ruleset, records, sceneId }: Situation,
  seat: string,
  written: Fields,
  from?: number,
): Fields {
  if (sheetFaults(ruleset, written).length > 0) return written;
  const trial = new Situation(ruleset, new Records(records), sceneId);
  if (seat !== GM) dropSecretEntries(trial.records);
  removeCharacter(trial, TRIAL);
  const character = addCharacter(trial, TRIAL, { ...written, at: undefined });
  if (ruleset.advancement) startAtLevel(trial, character, from);
  const { name: _name, maxHp: _maxHp, ...sheet } = writtenSheet(character);
  return { ...sheet, ...ruleset.startingNumbers?.(character) };
}
