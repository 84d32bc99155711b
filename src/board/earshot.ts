// S-9: how far a noise carries. It spreads a step at a time, nearest cells first (Dial's algorithm), round walls and
// over windows and solid things.
import { type Board, isOnBoard, isSealed } from './board.ts';
import { type Cell, DIRECTIONS } from './cell.ts';
import { CellMap } from './cell-map.ts';
import { type CellRuns, runsOf } from './cell-runs.ts';

/** A map as sound finds it. */
export interface Acoustics {
  board: Board;
  /** The same map with every door open. A step that only `board` stops goes through a shut door. */
  doorsOpen: Board;
  /** How many cells of its reach a noise loses in a shut door. */
  muffling: number;
  /** Keeps the noise to some cells, such as those that a player has explored. */
  canEnter?: (cell: Cell) => boolean;
}

interface Arrival {
  cell: Cell;
  distance: number;
  source: Cell;
}

/** The cells that a noise reaches from any of its `sources`. A diagonal step counts as one. */
export class Earshot {
  private readonly arrivals = new CellMap<Arrival>();
  private readonly cells: Cell[] = [];

  constructor(acoustics: Acoustics, sources: readonly Cell[], reach: number) {
    const byDistance = Array.from({ length: reach + 1 }, (): Arrival[] => []);
    const offer = (arrival: Arrival): void => {
      this.arrivals.set(arrival.cell[0], arrival.cell[1], arrival);
      byDistance[arrival.distance]?.push(arrival);
    };
    for (const cell of sources) if (isOnBoard(acoustics.board, cell)) offer({ cell, distance: 0, source: cell });
    for (const ring of byDistance) {
      for (const arrival of ring) {
        if (this.arrivals.get(arrival.cell[0], arrival.cell[1]) !== arrival) continue;
        this.cells.push(arrival.cell);
        for (const step of DIRECTIONS) {
          const next = this.stepFrom(acoustics, arrival, step, reach);
          if (next) offer(next);
        }
      }
    }
  }

  /** Undefined unless the step is the shortest way yet to its cell. */
  private stepFrom(acoustics: Acoustics, from: Arrival, step: Cell, reach: number): Arrival | undefined {
    const { board, doorsOpen, muffling, canEnter } = acoustics;
    const cell: Cell = [from.cell[0] + step[0], from.cell[1] + step[1]];
    const toBeat = this.arrivals.get(cell[0], cell[1])?.distance ?? reach + 1;
    let distance = from.distance + 1;
    if (distance >= toBeat) return undefined;
    if (isSealed(board, from.cell, cell)) distance += isSealed(doorsOpen, from.cell, cell) ? Infinity : muffling;
    return distance < toBeat && canEnter?.(cell) !== false ? { cell, distance, source: from.source } : undefined;
  }

  /** The source that sounds nearest from a cell. Undefined: nothing is heard there. */
  sourceHeardAt([x, y]: Cell): Cell | undefined {
    return this.arrivals.get(x, y)?.source;
  }

  runs(): CellRuns {
    return runsOf(this.cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]));
  }
}
