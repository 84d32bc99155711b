import { type Body, type Cell, directionAway, FACINGS, nearestCells, stepOfFacing } from '../../board/index.ts';
import { lookup } from '../../engine/base/json.ts';
import { fold } from '../../engine/base/names.ts';
import { isUnsigned } from './phrases.ts';
import type { Vocabulary } from './vocabulary.ts';

const COMPASS = Object.fromEntries(FACINGS.map((facing) => [fold(facing), stepOfFacing(facing)]));

interface PlaceMatch {
  /** How many typed words it took. */
  length: number;
  cell: Cell;
  fault?: string;
}

/** The board says "north-east", which is two typed words. */
function matchStep([first = '', second = '']: string[]): PlaceMatch | undefined {
  const both = second === '' ? undefined : lookup(COMPASS, first + second);
  const cell = both ?? lookup(COMPASS, first);
  return cell && { length: both ? 2 : 1, cell };
}

const FEET: Record<string, number> = { ft: 1, feet: 1, foot: 1, yd: 3, yard: 3, yards: 3 };
const CELLS = ['cell', 'cells', 'square', 'squares'];

/** `15`, `15 ft` or `3 squares`. */
function matchDistance(
  [number, word = '']: string[],
  { perCell, unit = 'ft' }: Vocabulary,
): { length: number; cells: number } | undefined {
  if (!isUnsigned(number)) return undefined;
  if (CELLS.includes(word)) return { length: 2, cells: Number(number) };
  const [typed, own] = [lookup(FEET, word), lookup(FEET, unit)];
  const cells = Math.floor(typed && own ? (Number(number) * typed) / (own * perCell) : Number(number) / perCell);
  return { length: typed && own ? 2 : 1, cells };
}

/** `3,4`, `north`, `north 15` or `15 ft north`. */
export function matchPlace(typed: string[], vocabulary: Vocabulary): PlaceMatch | undefined {
  const { actor, perCell, unit = 'ft' } = vocabulary;
  const [x, y] = (typed[0] ?? '').split(',').map(Number);
  if (x !== undefined && y !== undefined) return { length: 1, cell: [x, y] };
  const before = matchDistance(typed, vocabulary);
  const step = matchStep(typed.slice(before?.length));
  if (!step || !actor?.at) return undefined;
  const { length = 0, cells = 1 } = before ?? matchDistance(typed.slice(step.length), vocabulary) ?? {};
  return {
    length: step.length + length,
    cell: [actor.at[0] + step.cell[0] * cells, actor.at[1] + step.cell[1] * cells],
    fault:
      cells === 0
        ? `That is less than one square, which is ${perCell} ${unit}. Write “${3 * perCell} ${unit}” or “3 squares”.`
        : undefined,
  };
}

/** A place that is given by a name is the one on the near side of that character. */
export function nearSideOf(other: Body, actor: Body): Cell {
  const [near, own] = nearestCells(other, actor);
  const [across, down] = directionAway(near, own);
  const back = (step: number): number => (step < 0 ? step * (actor.size ?? 1) : step);
  return [near[0] + back(across), near[1] + back(down)];
}
