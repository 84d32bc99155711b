// S-11: the heights of a map's floors and low walls. A level is a height in cells, above the ground.
//
// Sight stays flat. Two cells see each other unless something between them is above the higher of the two, so each
// level that somebody could stand at has barriers of its own: the walls and the edges of floors that are above it.

import { type Cell, cellDistance, type Rect } from './cell.ts';
import { CellSet } from './cell-set.ts';
import { Blockers } from './walls/blockers.ts';
import { type Line, toLine } from './walls/line.ts';

/** In cells: the most that a step can rise, and the most that it can drop without being a fall. */
export const MOST_RISE = 1;
export const MOST_DROP = 2;
/** Floors beyond this many cells from the map's top left corner have no height. */
export const RELIEF_SIDE = 500;

/** Levels come from a division, so two that are a cell apart may differ by a hair more. */
export function exceeds(length: number, most: number): boolean {
  return length > most + 1e-9;
}

/** A floor with a height. Of those that overlap, the last lies on top. */
export interface Plateau {
  rect: Rect;
  level: number;
}

/** What a way between two cells goes over, in cells: up to its highest point, and down from there. */
export interface Crossing {
  rise: number;
  drop: number;
}

interface ReliefPlan {
  width: number;
  height: number;
  plateaus: readonly Plateau[];
  /** The low walls of each level. */
  walls: ReadonlyMap<number, readonly Line[]>;
  /** What reaches the ceiling. */
  opaque: () => Blockers;
}

export class Relief {
  /** Those at which somebody could stand, lowest first. */
  readonly levels: readonly number[];
  private readonly plan: ReliefPlan;
  private readonly columns: number;
  private readonly rows: number;
  /** For each cell, row by row, its index in `levels`. */
  private readonly grid: Uint16Array;
  /** Highest first. */
  private readonly walls: { level: number; barriers: Blockers }[];
  private readonly opaque = new Map<number, Blockers>();
  private readonly below = new Map<number, CellSet>();
  private knownEdges: { level: number; line: Line }[] | undefined;

  constructor(plan: ReliefPlan) {
    const { width, height, plateaus } = plan;
    this.plan = plan;
    this.columns = Math.min(width, RELIEF_SIDE);
    this.rows = Math.min(height, RELIEF_SIDE);
    this.levels = [...new Set([0, ...plateaus.map(({ level }) => level)])].sort((a, b) => a - b);
    this.grid = new Uint16Array(this.columns * this.rows).fill(this.levels.indexOf(0));
    for (const plateau of plateaus) this.lay(plateau);
    this.walls = [...plan.walls]
      .map(([level, lines]) => ({ level, barriers: new Blockers(lines, width, height) }))
      .sort((a, b) => b.level - a.level);
  }

  /** A floor holds the cells whose centres it covers. */
  private lay({ rect: [x, y, across, down], level }: Plateau): void {
    const within = (edge: number, most: number): number => Math.max(0, Math.min(most, Math.ceil(edge - 0.5)));
    const [left, right] = [within(x, this.columns), within(x + across, this.columns)];
    const index = this.levels.indexOf(level);
    for (let row = within(y, this.rows); row < within(y + down, this.rows); row++) {
      this.grid.fill(index, row * this.columns + left, row * this.columns + right);
    }
  }

  levelAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return 0;
    return this.levels[this.grid[y * this.columns + x] as number] as number;
  }

  /** On the straight way from one cell to another. */
  crossing(from: Cell, to: Cell): Crossing {
    const start = this.levelAt(from[0], from[1]);
    const end = this.levelAt(to[0], to[1]);
    const across = to[0] - from[0];
    const down = to[1] - from[1];
    const steps = cellDistance(from, to, 'one');
    let crest = Math.max(start, end);
    for (let step = 1; step < steps; step++) {
      const [x, y] = [from[0] + Math.round((across * step) / steps), from[1] + Math.round((down * step) / steps)];
      crest = Math.max(crest, this.levelAt(x, y));
    }
    for (const { level, barriers } of this.walls) {
      if (level <= crest || steps === 0) break;
      if (steps === 1 ? barriers.stopStep(from[0], from[1], across, down) : barriers.separate(from, to)) crest = level;
    }
    return { rise: crest - start, drop: crest - end };
  }

  /** What stops sight between two cells, the higher of which is at this level. A floor a mere step above hides nothing. */
  opaqueAt(eyes: number): Blockers {
    let barriers = this.opaque.get(eyes);
    if (!barriers) {
      const { opaque, width, height } = this.plan;
      const above = [
        ...this.walls.flatMap(({ level, barriers }) => (exceeds(level, eyes) ? barriers.lines : [])),
        ...this.edges().flatMap(({ level, line }) => (exceeds(level - eyes, MOST_RISE) ? line : [])),
      ];
      barriers = above.length > 0 ? new Blockers(opaque().lines.concat(above), width, height) : opaque();
      this.opaque.set(eyes, barriers);
    }
    return barriers;
  }

  cellsBelow(level: number): CellSet {
    let cells = this.below.get(level);
    if (!cells) {
      const { width, height } = this.plan;
      cells = new CellSet(width, height);
      if (level > 0) cells.addRect([0, 0, width, height]);
      cells.deleteRect([0, 0, this.columns, this.rows]);
      for (let y = 0; y < this.rows; y++)
        for (let x = 0; x < this.columns; x++) if (this.levelAt(x, y) < level) cells.add(x, y);
      this.below.set(level, cells);
    }
    return cells;
  }

  /** The sides between cells of two levels, joined up. Each has the higher of the two. */
  private edges(): { level: number; line: Line }[] {
    this.knownEdges ??= [
      ...edgesAcross(this.columns, this.rows, (x, y) => this.levelAt(x, y)).map(({ level, at, start, end }) => ({
        level,
        line: toLine([start, at, end, at]),
      })),
      ...edgesAcross(this.rows, this.columns, (y, x) => this.levelAt(x, y)).map(({ level, at, start, end }) => ({
        level,
        line: toLine([at, start, at, end]),
      })),
    ];
    return this.knownEdges;
  }
}

interface Edge {
  level: number;
  /** It lies between this row and the one before. */
  at: number;
  start: number;
  end: number;
}

function edgesAcross(columns: number, rows: number, levelAt: (column: number, row: number) => number): Edge[] {
  const edges: Edge[] = [];
  for (let at = 1; at < rows; at++) {
    for (let column = 0; column < columns; column++) {
      const [one, other] = [levelAt(column, at - 1), levelAt(column, at)];
      if (one === other) continue;
      const [level, last] = [Math.max(one, other), edges.at(-1)];
      if (last?.at === at && last.end === column && last.level === level) last.end++;
      else edges.push({ level, at, start: column, end: column + 1 });
    }
  }
  return edges;
}
