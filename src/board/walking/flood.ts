// Dijkstra's search over a whole map, in flat arrays. A step weighs 2, or 3 for an alternating diagonal, so the queue
// is only four lists that are emptied in turn. It looks everywhere, but it is many times quicker a cell than A*.
import { catchesCorner, isSteepFor } from '../body.ts';
import type { Cell } from '../cell.ts';
import { stepBit } from '../walls/step-table.ts';
import type { Walk } from './search.ts';

/** Straight steps come first, so that they win a tie. */
const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
const BITS = ACROSS.map((across, way) => stepBit(across, DOWN[way] as number));
const UNSEEN = 0;
const BARRED = -1;

/** The cells of the shortest route with both its ends. `steps` is the board's step table. */
export function floodRoute(walk: Walk, steps: Uint8Array, from: Cell, to: Cell): Cell[] | undefined {
  const { board, size } = walk;
  const { width, height } = board;
  const diagonal = walk.diagonals === 'alternating' ? 3 : 2;
  const [start, goal] = [from[1] * width + from[0], to[1] * width + to[0]];
  /** One more than each cell's best weight so far. */
  const weights = new Int32Array(steps.length);
  const previous = new Int32Array(steps.length);
  const queue: number[][] = [[], [start], [], []];
  weights[start] = 1;

  function leave(slot: number, weight: number): void {
    const x = slot % width;
    const y = (slot - x) / width;
    for (let way = 0; way < 8; way++) {
      const nextX = x + (ACROSS[way] as number);
      const nextY = y + (DOWN[way] as number);
      if ((steps[slot] as number) & (BITS[way] as number)) continue;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      const next = nextY * width + nextX;
      const nextWeight = weight + (way < 4 ? 2 : diagonal);
      if (weights[next] === UNSEEN && !walk.canEnter([nextX, nextY])) weights[next] = BARRED;
      if (weights[next] !== UNSEEN && (weights[next] as number) <= nextWeight) continue;
      if (size > 1 && catchesCorner(board, { at: [x, y], size }, nextX - x, nextY - y)) continue;
      if (board.relief && isSteepFor(board, { at: [x, y], size }, [nextX, nextY])) continue;
      weights[next] = nextWeight;
      previous[next] = slot;
      queue[nextWeight % 4]?.push(next);
    }
  }

  for (let weight = 1; weights[goal] === UNSEEN || weight < (weights[goal] as number); weight++) {
    if (weight > 2 * walk.limit + 3 || queue.every(({ length }) => length === 0)) return undefined;
    for (const slot of queue[weight % 4]?.splice(0) ?? []) if (weights[slot] === weight) leave(slot, weight);
  }
  if (weights[goal] === BARRED) return undefined;
  const cells: Cell[] = [];
  for (let slot = goal; slot !== start; slot = previous[slot] as number) cells.push([slot % width, (slot / width) | 0]);
  return [from, ...cells.reverse()];
}
