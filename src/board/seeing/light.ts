// S-1: how well a cell is lit. Walls and shut doors stop light; windows, solids and mist do not.

import { type Board, isBlocked, isOnBoard } from '../board.ts';
import type { Cell, Rect } from '../cell.ts';
import { type CellRuns, isInRuns, runsOf } from '../cell-runs.ts';
import { CellSet } from '../cell-set.ts';
import { MOST_CELLS } from '../walls/blockers.ts';
import { lookPastWalls } from './sight.ts';

export const SCENE_LIGHTS = ['day', 'dusk', 'night'] as const;
export type SceneLight = (typeof SCENE_LIGHTS)[number];
export type LightLevel = 'bright' | 'dim' | 'dark';

/** A light that is burning. Its radius is in cells, in a straight line between centres. */
export interface Lamp {
  readonly at: Cell;
  readonly radius: number;
}

export interface Glow {
  bright: CellRuns;
  dim: CellRuns;
}

export interface Lighting {
  ambient: SceneLight;
  lamps: readonly Lamp[];
  /** How many cells of dim light lie beyond a lamp's radius. */
  dimReach: number;
  /** Light whose source is not known. */
  glow?: Glow | undefined;
}

/** The light that a token or a character carries, if it is burning. */
export function lampOf({ at, light, lightOut }: { at?: Cell; light?: number; lightOut?: boolean }): Lamp | undefined {
  return at && light && !lightOut ? { at, radius: light } : undefined;
}

function levelFrom({ at, radius }: Lamp, dimReach: number, x: number, y: number): LightLevel {
  const squared = (x - at[0]) ** 2 + (y - at[1]) ** 2;
  if (squared <= radius ** 2) return 'bright';
  return squared <= (radius + dimReach) ** 2 ? 'dim' : 'dark';
}

export function lightAt(board: Board, { ambient, lamps, dimReach, glow }: Lighting, cell: Cell): LightLevel {
  if (ambient === 'day' || (glow && isInRuns(glow.bright, cell))) return 'bright';
  let best: LightLevel = ambient === 'dusk' || (glow && isInRuns(glow.dim, cell)) ? 'dim' : 'dark';
  for (const lamp of lamps) {
    const level = levelFrom(lamp, dimReach, cell[0], cell[1]);
    if (level === 'dark' || level === best || isBlocked(board, lamp.at, cell)) continue;
    if (level === 'bright') return level;
    best = level;
  }
  return best;
}

/** The square outside which a lamp lights nothing. */
export function boundsOfLamp({ at, radius }: Lamp, dimReach: number): Rect {
  const reach = Math.floor(radius + dimReach);
  return [at[0] - reach, at[1] - reach, 2 * reach + 1, 2 * reach + 1];
}

function castLight(board: Board, lamp: Lamp, dimReach: number): Glow {
  const [left, top, side] = boundsOfLamp(lamp, dimReach);
  // A sweep is quicker than a ray for each cell, but it needs a set of cells as large as the map.
  const swept = board.width * board.height <= MOST_CELLS ? new CellSet(board.width, board.height) : undefined;
  if (swept) lookPastWalls(board, lamp.at, swept, (side - 1) / 2);
  const cells: Record<keyof Glow, Cell[]> = { bright: [], dim: [] };
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      const level = levelFrom(lamp, dimReach, x, y);
      if (level === 'dark') continue;
      if (swept ? swept.has(x, y) : isOnBoard(board, [x, y]) && !isBlocked(board, lamp.at, [x, y]))
        cells[level].push([x, y]);
    }
  }
  return { bright: runsOf(cells.bright), dim: runsOf(cells.dim) };
}

const MOST_KEPT = 4_096;
const glows = new WeakMap<Board, Map<string, Glow>>();

/** What one lamp lights. Most lamps stay where they are, so each is worked out once for a board. */
export function cellsLitBy(board: Board, lamp: Lamp, dimReach: number): Glow {
  const kept = glows.get(board) ?? new Map<string, Glow>();
  glows.set(board, kept);
  const key = `${lamp.at} ${lamp.radius} ${dimReach}`;
  const glow = kept.get(key) ?? castLight(board, lamp, dimReach);
  kept.set(key, glow);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return glow;
}
