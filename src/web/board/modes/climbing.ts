// S-11: a tap on a place that no walk leads to, or only a long one, offers the climb or the drop that does.

import { type Cell, type Climb, climbTowards, exceeds, MOST_RISE, sameCell } from '../../../board/index.ts';
import type { Band } from '../../../engine/ruleset/description.ts';
import { centreOf } from '../geometry.ts';
import { lengthOf } from '../lengths.ts';
import type { Guide } from '../paint/guides.ts';
import { optionsOf, type Walk, type Walker, walkTo } from '../walking.ts';
import type { Errand } from './errands.ts';
import type { BoardContext } from './mode.ts';

/** In cells: a climb that saves less than this is not worth a roll. */
const WORTH_IT = 4;

export interface Climbing {
  /** Where it begins. */
  from: Cell;
  text: string;
  guides: Guide[];
  /** The safest first. */
  errands: Errand[];
}

function errandsOf(
  { table }: BoardContext,
  actor: string,
  { to, rise, drop }: Climb,
): Pick<Climbing, 'text' | 'errands'> {
  const errand = (label: string, type: string): Errand => ({ label, run: () => void table.send({ type, actor, to }) });
  const height = lengthOf(table.ruleset.unit, Math.max(rise, drop));
  if (exceeds(rise, MOST_RISE)) {
    const isWall = exceeds(drop, MOST_RISE);
    return {
      text: isWall ? `a wall of ${height}` : `${height} up`,
      errands: [errand(isWall ? 'Climb over' : 'Climb', 'climb')],
    };
  }
  return { text: `${height} down`, errands: [errand('Climb down', 'climb'), errand('Drop and fall', 'drop-down')] };
}

/** `walk` is the way to the goal on foot, if there is one. */
export function climbingTo(
  around: BoardContext,
  walker: Walker,
  goal: Cell,
  bands: readonly Band[],
  walk: Walk | undefined,
): Climbing | undefined {
  const { id, at, size = 1 } = walker.character;
  const climb = at && climbTowards(walker.layout.board, at, goal, optionsOf(walker, bands));
  if (!climb || (walk && walk.cost < climb.cost + WORTH_IT)) return undefined;
  const { from, to } = climb;
  const approach = sameCell(from, at) ? [] : walkTo(walker, from, bands)?.cells;
  if (!approach) return undefined;
  const { text, errands } = errandsOf(around, id, climb);
  const guides: Guide[] = [
    { kind: 'rect', tone: 'ally', rect: [...to, size, size] },
    ...(approach.length > 0 ? [{ kind: 'path', tone: 'ally', cells: approach, size } as const] : []),
    { kind: 'path', tone: 'ally', cells: [from, to], size, dashed: true },
    { kind: 'note', tone: 'ally', at: [centreOf(to, size)[0], to[1]], text },
  ];
  return { from, text, guides, errands };
}
