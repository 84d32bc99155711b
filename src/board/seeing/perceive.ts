// S-2 to S-5: how well one body perceives another. The engine asks this of the truth, and the client of its view.
import type { Board } from '../board.ts';
import { type Body, cellsOfBody, isInSight } from '../body.ts';
import { type Cell, cellDistance, type Diagonals } from '../cell.ts';
import { CellSet } from '../cell-set.ts';
import { hasCover } from './cover.ts';
import { type Arc, arcOf, type Facing } from './facing.ts';
import { type Lighting, type LightLevel, lightAt } from './light.ts';
import { lookFromAll } from './lookouts.ts';

export interface Surroundings {
  board: Board;
  lighting: Lighting;
  /** From how many cells somebody in the dark is perceived. */
  darkSight: number;
  diagonals: Diagonals;
}

export interface Watcher extends Body {
  readonly facing?: Facing | undefined;
}

export interface Perception {
  arc: Arc;
  light: LightLevel;
  cover: boolean;
}

/** What helps a sneaker against one watcher, or with a count of -1 hinders them. */
export interface SneakStep {
  label: string;
  count: 1 | -1;
}

export function sneakStepsOf({ arc, light, cover }: Perception, alerted = false): SneakStep[] {
  const steps: SneakStep[] = [];
  if (light !== 'bright') steps.push({ label: light === 'dim' ? 'Dim light' : 'Darkness', count: 1 });
  if (cover) steps.push({ label: 'Cover', count: 1 });
  if (arc === 'flank') steps.push({ label: 'Flank', count: 1 });
  if (alerted) steps.push({ label: 'Alerted watcher', count: -1 });
  return steps;
}

/** The light on a cell, unless it is too dark to make anybody out there from another. */
function lightSeenFrom(around: Surroundings, from: Cell, to: Cell): LightLevel | undefined {
  const light = lightAt(around.board, around.lighting, to);
  return light === 'dark' && cellDistance(from, to, around.diagonals) > around.darkSight ? undefined : light;
}

function perceiveCell(around: Surroundings, from: Cell, facing: Facing | undefined, to: Cell): Perception | undefined {
  const arc = arcOf(from, facing, to);
  if (!arc || !isInSight(around.board, from, to)) return undefined;
  const light = lightSeenFrom(around, from, to);
  return light && { arc, light, cover: hasCover(around.board, from, to) };
}

/** Undefined when the watcher does not perceive the body at all. E-12: large ones go by their clearest pair of cells. */
export function perceive(around: Surroundings, watcher: Watcher, body: Body): Perception | undefined {
  let best: Perception | undefined;
  for (const from of cellsOfBody(watcher)) {
    for (const to of cellsOfBody(body)) {
      const one = perceiveCell(around, from, watcher.facing, to);
      if (one && (!best || sneakStepsOf(one).length < sneakStepsOf(best).length)) best = one;
    }
  }
  return best;
}

function eachCellInLine(board: Board, from: Cell, visit: (cell: Cell) => void): void {
  const inLine = new CellSet(board.width, board.height);
  lookFromAll(board, [from], inLine);
  inLine.forEach((x, y) => {
    visit([x, y]);
  });
}

/** Adds to `seen` the ground that a watcher sees on a map. S-2: darkness hides none of it. */
export function lookAhead(board: Board, watcher: Watcher, seen: CellSet): void {
  for (const from of cellsOfBody(watcher)) {
    eachCellInLine(board, from, (cell) => {
      if (arcOf(from, watcher.facing, cell)) seen.add(cell[0], cell[1]);
    });
  }
}

/** The cells of a map on which a watcher would perceive somebody. */
export function cellsPerceivedBy(around: Surroundings, watcher: Watcher): Record<Arc, CellSet> {
  const { board } = around;
  const cells = { watched: new CellSet(board.width, board.height), flank: new CellSet(board.width, board.height) };
  for (const from of cellsOfBody(watcher)) {
    eachCellInLine(board, from, (cell) => {
      const arc = arcOf(from, watcher.facing, cell);
      if (arc && lightSeenFrom(around, from, cell)) cells[arc].add(cell[0], cell[1]);
    });
  }
  cells.flank.subtract(cells.watched);
  return cells;
}
