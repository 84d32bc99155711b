import { type Cell, type Diagonals, findPath, reachableCells, type WalkOptions } from '../../board/index.ts';
import type { Band, Panel } from '../../engine/description.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import type { Guide } from './paint/guides.ts';
import { type Layout, type Listed, thingAt } from './use-layout.ts';

/** The furthest that a band is drawn, and that a way is looked for under the pointer, in cells. */
const FURTHEST_BAND = 60;
const FURTHEST_PATH = 250;

export interface Walker {
  layout: Layout;
  character: Listed<CharacterView>;
  diagonals: Diagonals;
}

/** C-10, on what this seat knows: the server plans the same way. */
function optionsOf({ layout, character, diagonals }: Walker): WalkOptions {
  const barred = new Set(layout.characters.filter(({ side }) => side !== character.side).map(({ at }) => `${at}`));
  const explored = layout.sight?.explored;
  return {
    diagonals,
    oddDiagonal: character.oddDiagonal,
    isBarred: (x, y) => barred.has(`${x},${y}`) || explored?.has(x, y) === false,
  };
}

export function reachOf(walker: Walker, { bands, rings }: Panel): Guide[] {
  const { at } = walker.character;
  if (!at) return [];
  const budget = Math.min(FURTHEST_BAND, bands.at(-1)?.cells ?? 0);
  const reached = [{ cell: at, cost: 0 }, ...reachableCells(walker.layout.board, at, budget, optionsOf(walker))];
  const banded = bands.map(({ cells }, index): Guide => {
    const within = reached.filter(({ cost }) => cost <= cells).map(({ cell }) => cell);
    return { kind: 'cells', tone: 'ally', cells: within, faint: index > 0 };
  });
  const ringed = rings.flatMap(({ label, cells }): Guide[] => [
    { kind: 'ring', tone: 'accent', at, radius: cells + 0.5, dashed: true },
    { kind: 'note', tone: 'accent', at: [at[0] + 0.5, at[1] - cells], text: label },
  ]);
  return [...banded, ...ringed];
}

export interface Walk {
  cells: Cell[];
  cost: number;
  /** The cheapest band that reaches, if any does. */
  band?: Band;
}

export function walkTo(walker: Walker, to: Cell, bands: readonly Band[]): Walk | undefined {
  const { layout, character } = walker;
  if (thingAt(layout.characters, to)) return undefined;
  if (!character.at) return { cells: [to], cost: 0, band: bands[0] };
  const path = findPath(layout.board, character.at, to, { ...optionsOf(walker), limit: FURTHEST_PATH });
  return (
    path && {
      cells: [character.at, ...path.cells],
      cost: path.cost,
      band: bands.find(({ cells }) => cells >= path.cost),
    }
  );
}
