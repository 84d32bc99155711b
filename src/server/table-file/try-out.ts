// The last check of a file: its records are sound, and every seat can be shown the table.

import { isEqual } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { checkNesting, parseFields } from '../../engine/base/parse-fields.ts';
import type { Work } from '../../engine/base/work.ts';
import { checkRecord, numbersOutOfRange } from '../../engine/pipeline/record-check.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { GM, type StoredRecord } from '../../engine/state/kinds.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { WRAPPING } from '../../store/past-commit.ts';

function checkWhole({ ruleset, records }: EngineTable, { kind, id, value }: StoredRecord): void {
  checkNesting(value, -WRAPPING, 'record');
  checkRecord(kind, id, value);
  if (kind === 'profile' && !(records.get('sheet', id) && records.get('vitals', id)))
    throw new Error(`the character ${id} has no sheet`);
  if (kind !== 'sheet' || numbersOutOfRange(ruleset, id, value).length > 0) return;
  // The rules count on every default having been filled in.
  if (!isEqual(parseFields(ruleset.sheet, value, `sheet.${id}`), value))
    throw new Error(`the sheet of ${id} is incomplete`);
}

/** `onFault` is given what is wrong with a record, and throws unless the table may keep it as it is. */
export function* tryOut(table: EngineTable, mostSeats: number, onFault: (thrown: unknown) => void): Work<void> {
  for (const record of table.records.stored()) {
    try {
      checkWhole(table, record);
    } catch (thrown) {
      onFault(thrown);
    }
    yield;
  }
  const seats = table.records.all('seat');
  if (seats.get(GM)?.role !== 'gm') throw new Error('it has no GM');
  if (!seats.has(keeperOf(table.records))) throw new Error('whoever opened it has no seat');
  if (seats.size > mostSeats) throw new Error(`it has more than ${mostSeats} seats`);
  if (table.records.all('profile').size > LIMITS.characters)
    throw new Error(`it has more than ${LIMITS.characters} characters`);
  if (table.situation().settings.ruleset !== table.ruleset.id) throw new Error('it names two different games');
  for (const seat of seats.keys()) {
    viewOf(table, seat);
    yield;
  }
}
