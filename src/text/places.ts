import type { Cell } from '../board/index.ts';
import { lookup } from '../engine/json.ts';
import { FILLERS, isNumber } from './phrases.ts';
import type { Vocabulary } from './vocabulary.ts';

const COMPASS: Record<string, Cell> = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

interface PlaceMatch {
  /** How many typed words it took. */
  length: number;
  cell: Cell;
}

/** The board says "north-east", which is two typed words. */
function matchStep([first = '', second = '']: string[]): PlaceMatch | undefined {
  const both = second === '' ? undefined : lookup(COMPASS, first + second);
  const cell = both ?? lookup(COMPASS, first);
  return cell && { length: both ? 2 : 1, cell };
}

/** `3,4`, `north`, `north 15` or `15 ft north`. */
export function matchPlace(typed: string[], { actor, perCell }: Vocabulary): PlaceMatch | undefined {
  const [word = ''] = typed;
  const [x, y] = word.split(',').map(Number);
  if (x !== undefined && y !== undefined) return { length: 1, cell: [x, y] };
  const before = isNumber(word) ? (FILLERS.has(typed[1] ?? '') ? 2 : 1) : 0;
  const step = matchStep(typed.slice(before));
  if (!step || !actor?.at) return undefined;
  const far = before ? word : typed[step.length];
  const cells = isNumber(far) ? Math.max(1, Math.floor(Number(far) / perCell)) : 1;
  return {
    length: step.length + (before || (isNumber(far) ? 1 : 0)),
    cell: [actor.at[0] + step.cell[0] * cells, actor.at[1] + step.cell[1] * cells],
  };
}
