import {
  barredTo,
  bodyFits,
  type Cell,
  canSwimAt,
  cellDistance,
  cellsOfBody,
  type Diagonals,
  findPathRound,
  floorsAmong,
  type Hazard,
  isPlaced,
  overlaps,
  placesCovering,
  poolsAmong,
  reachableRound,
  sameCell,
  someCellOf,
  touchesHazard,
  type WalkOptions,
} from '../../board/index.ts';
import type { Band } from '../../engine/ruleset/description.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { isFollowing } from '../characters/cast.ts';
import type { Layout, Listed } from './use-layout.ts';

/** The furthest that a way is looked for under the pointer, in cells. */
const FURTHEST_PATH = 250;

export interface Walker {
  layout: Layout;
  character: Listed<CharacterView>;
  diagonals: Diagonals;
}

/** Where a swim is the only way to move, whether a cell is water. */
function waterFor({ features }: Layout, bands: readonly Band[]): ((cell: Cell) => boolean) | undefined {
  if (!bands.some(({ byWater }) => byWater)) return undefined;
  const [pools, floors] = [poolsAmong(features), floorsAmong(features)];
  return (cell) => canSwimAt(cell, pools, floors);
}

/** Puts this seat's view to the rules that the engine plans a move by. */
export function optionsOf({ layout, character, diagonals }: Walker, bands: readonly Band[]): WalkOptions {
  const { size, oddDiagonal } = character;
  const sides = new Map<string, string[]>();
  for (const other of layout.characters.filter(isPlaced)) {
    if (isPlaced(character) && overlaps(character, other)) continue;
    for (const cell of cellsOfBody(other)) sides.set(`${cell}`, [...(sides.get(`${cell}`) ?? []), other.side]);
  }
  const isBarred = barredTo(character.side, {
    sidesAt: (x, y) => sides.get(`${x},${y}`) ?? [],
    explored: layout.sight?.explored,
  });
  const isWater = waterFor(layout, bands);
  return { diagonals, oddDiagonal, size, isBarred, canStand: isWater && ((at) => someCellOf({ at, size }, isWater)) };
}

/** An ally who follows steps out of the way. */
function isVacant({ characters }: Layout, { id, size }: Listed<CharacterView>, at: Cell): boolean {
  return !characters.some(
    (other) => other.id !== id && !isFollowing(other) && isPlaced(other) && overlaps(other, { at, size }),
  );
}

function trapsFound({ layout, character }: Pick<Walker, 'layout' | 'character'>): (Hazard & { name: string })[] {
  return layout.traps.filter(isPlaced).filter(({ foundBy }) => foundBy?.includes(character.side));
}

/** The names of the found traps that a walk steps on. It goes round them where it can, so it has no other way. */
export function trapsCrossed(walker: Pick<Walker, 'layout' | 'character'>, { cells }: Pick<Walk, 'cells'>): string[] {
  const { layout, character } = walker;
  const steps = cells.slice(1).map((at) => ({ at, size: character.size }));
  const crossed = trapsFound(walker).filter((trap) => steps.some((body) => touchesHazard(layout.board, trap, body)));
  return [...new Set(crossed.map(({ name }) => name))];
}

/** The places about `budget` from `from`, each at what the walk there would cost. */
export function placesInReach(
  walker: Walker,
  from: Cell,
  budget: number,
  bands: readonly Band[],
): ReturnType<typeof reachableRound> {
  const options = { ...optionsOf(walker, bands), furthest: FURTHEST_PATH };
  return reachableRound(walker.layout.board, from, budget, options, trapsFound(walker));
}

export interface Walk {
  cells: Cell[];
  cost: number;
  /** The cheapest band that reaches, if any does. */
  band?: Band;
}

export function walkTo(walker: Walker, to: Cell, bands: readonly Band[]): Walk | undefined {
  const { layout, character } = walker;
  if (!isVacant(layout, character, to)) return undefined;
  if (!character.at) return { cells: [to], cost: 0, band: bands[0] };
  const isWater = waterFor(layout, bands);
  if (sameCell(character.at, to)) return undefined;
  if (isWater && !cellsOfBody({ at: to, size: character.size }).every(isWater)) return undefined;
  const options = { ...optionsOf(walker, bands), limit: FURTHEST_PATH };
  const path = findPathRound(layout.board, character.at, to, options, trapsFound(walker));
  return (
    path && {
      cells: [character.at, ...path.cells],
      cost: path.cost,
      band: bands.find(({ cells }) => cells >= path.cost),
    }
  );
}

/** E-12: the places with room for a character, from which they would cover a cell. */
export function placesOver(layout: Layout, character: Listed<CharacterView>, cell: Cell): Cell[] {
  const { size } = character;
  return placesCovering(cell, size).filter(
    (at) => bodyFits(layout.board, { at, size }) && isVacant(layout, character, at),
  );
}

/** Of some places, the one that is cheapest to walk to, and of equals the straightest. */
export function cheapestOf(walker: Walker, places: readonly Cell[], bands: readonly Band[]): Cell | undefined {
  const { at } = walker.character;
  const away = (to: Cell): number => (at ? Math.hypot(to[0] - at[0], to[1] - at[1]) : 0);
  let best: { to: Cell; cost: number } | undefined;
  for (const to of places.toSorted((a, b) => away(a) - away(b))) {
    if (best && at && cellDistance(at, to, 'one') >= best.cost) continue;
    const cost = walkTo(walker, to, bands)?.cost ?? Infinity;
    if (cost < (best?.cost ?? Infinity)) best = { to, cost };
  }
  return best?.to;
}
