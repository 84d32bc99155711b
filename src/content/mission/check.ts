// A mission is checked by setting a table with it.

import {
  type Cell,
  cellsOfBody,
  isAllOnBoard,
  isCutByWall,
  isOnBoard,
  isPlaced,
  isSolid,
  someCellOf,
} from '../../board/index.ts';
import { isFields } from '../../engine/base/json.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { mapInSteps, type Work } from '../../engine/base/work.ts';
import { boardOf } from '../../engine/map/layout.ts';
import type { MemoryTable } from '../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { WrittenDrawing } from '../../engine/state/written-map.ts';
import type { Library } from '../pack/library.ts';
import { refusalFaults, type SetupStep, setUpAll, trialTable } from '../pack/setup.ts';
import { storyFaults } from './story.ts';

const OFF_THE_MAP = 'This place is off the map.';

/** These commands merge into what is there, so a second use of an id would pass in silence. */
function repeatedIds(steps: readonly SetupStep[]): FieldFault[] {
  const seen = new Set<string>();
  return steps.flatMap(({ path, command: { type, note, object } }) => {
    if (type !== 'put-note' && type !== 'put-object') return [];
    const key = `${type} ${note ?? object}`;
    if (seen.has(key)) return [{ path, message: 'This id is already used in the mission.' }];
    seen.add(key);
    return [];
  });
}

function* misplaced({ table: { records } }: MemoryTable, steps: readonly SetupStep[]): Work<FieldFault[]> {
  const taken = new Set<string>();
  const faults = yield* mapInSteps(steps, ({ path, command }) => {
    const isCast = command.type === 'add-character' && command.scene !== undefined;
    if (!isCast && command.type !== 'put-object') return [];
    const placed = isCast ? records.get('token', `${command.character}`) : records.get('object', `${command.object}`);
    if (!isPlaced(placed)) return [];
    const board = boardOf(records, placed.scene);
    const cells = cellsOfBody(placed).map((cell) => `${placed.scene} ${cell}`);
    const fault = (message: string): FieldFault[] => [{ path: [...path, 'at'], message }];
    if (!isAllOnBoard(board, placed)) return fault(OFF_THE_MAP);
    if (!isCast) return [];
    if (someCellOf(placed, (cell) => isSolid(board, cell))) return fault('Something solid fills this place.');
    if (isCutByWall(board, placed)) return fault('A body of this size does not fit between the walls here.');
    if (cells.some((cell) => taken.has(cell))) return fault('Somebody else stands here.');
    for (const cell of cells) taken.add(cell);
    return [];
  });
  return faults.flat();
}

/** A table would take these, and the light would shine on nothing and the guard skip that part of the round. */
function strayCells({ table: { records } }: MemoryTable, steps: readonly SetupStep[]): FieldFault[] {
  return steps.flatMap(({ path, command: { type, scene, map, character } }) => {
    if (!records.get('scene', `${scene}`)?.map) return [];
    const off = (at: Cell, ...field: PropertyKey[]): FieldFault[] =>
      isOnBoard(boardOf(records, `${scene}`), at) ? [] : [{ path: [...path, ...field], message: OFF_THE_MAP }];
    const { lights = [] } = type === 'add-scene' ? (map as WrittenDrawing) : {};
    const { patrol = [] } = (type === 'add-character' && records.get('profile', `${character}`)) || {};
    return [
      ...lights.flatMap(({ at }, index) => off(at, 'map', 'lights', index, 'at')),
      ...patrol.flatMap((at, index) => off(at, 'patrol', index)),
    ];
  });
}

/** A table would take this, and the guard would protect nobody. */
function missingWards(steps: readonly SetupStep[]): FieldFault[] {
  const cast = steps.filter(({ command }) => command.type === 'add-character');
  const ids = new Set(cast.map(({ command }) => command.character));
  return cast.flatMap(({ path, command: { sheet } }) =>
    isFields(sheet) && typeof sheet.ward === 'string' && !ids.has(sheet.ward)
      ? [{ path: [...path, 'ward'], message: `There is no character "${sheet.ward}".` }]
      : [],
  );
}

/** What the rules refuse may be true of this character alone, so only what is malformed counts. */
function* badPrizes(table: MemoryTable, steps: readonly SetupStep[]): Work<FieldFault[]> {
  const targets = [table.table.situation().everyone()[0]?.id ?? []].flat();
  const faults = yield* mapInSteps(steps, ({ path, command: { type, note, fields } }) => {
    if (type !== 'put-note' || !isFields(fields) || !fields.prize || !table.table.records.get('note', `${note}`))
      return [];
    const refusal = table.tryOut({ type: 'give-reward', note, targets });
    return refusal?.reason.code === 'invalid' ? refusalFaults(path, refusal) : [];
  });
  return faults.flat();
}

/**
 * A table can hold a token on a crate, or a reward whose entry has gone. In a file that a person wrote these are
 * slips, but a `saved` one is taken as it stands.
 */
export function* missionFaults(
  ruleset: Ruleset,
  library: Library,
  steps: readonly SetupStep[],
  saved: boolean,
): Work<FieldFault[]> {
  const table = trialTable(ruleset, library);
  const faults = [...repeatedIds(steps), ...(yield* setUpAll(table, steps))];
  if (saved) return faults;
  const unnamed = yield* storyFaults(table.table.situation(), steps);
  return [
    ...faults,
    ...unnamed,
    ...(yield* misplaced(table, steps)),
    ...strayCells(table, steps),
    ...missingWards(steps),
    ...(yield* badPrizes(table, steps)),
  ];
}
