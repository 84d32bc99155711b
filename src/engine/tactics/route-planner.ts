// Where to walk, past those who are known to be in the way. The game's own `move` then has the last word.
import {
  type Board,
  type Body,
  bodyDistance,
  bodyReaches,
  type Cell,
  canBodyStep,
  cellsOfBody,
  cellsOfHazard,
  covers,
  DIRECTIONS,
  isPlaced,
  overlaps,
  Pacer,
} from '../../board/index.ts';
import { hazardsFoundBy } from '../rules/traps.ts';
import type { Move } from '../ruleset/policy.ts';
import type { Outlook } from './outlook.ts';
import { type Path, PathCache } from './path-cache.ts';

export interface Stop {
  cell: Cell;
  /** In cells. */
  cost: number;
  /** The goal is within reach from there. */
  arrives: boolean;
}

/** To get within `reach` of `goal` on `budget`, both in cells. */
export interface Trip {
  goal: Body;
  reach: number;
  budget: number;
  /** Only getting there is of use, so no way round a crowd is sought when it is too far anyway. */
  mustArrive?: boolean;
}

/** Plans the walks of a character who has a place. */
export class RoutePlanner {
  readonly from: Cell;
  readonly size: number;
  private readonly outlook: Outlook;
  private cache: PathCache | undefined;
  private found: readonly Cell[] | undefined;

  constructor(outlook: Outlook, { at, size = 1 }: Body) {
    this.outlook = outlook;
    this.from = at;
    this.size = size;
  }

  waysOn(board: Board): PathCache {
    const { explored } = this.outlook;
    return explored ? new PathCache(board, this.size, explored) : PathCache.on(board, this.size);
  }

  private get ways(): PathCache {
    this.cache ??= this.waysOn(this.outlook.board);
    return this.cache;
  }

  /** Those that its side has found. They are gone round as a foe is. */
  private get traps(): readonly Cell[] {
    const { table, me, board } = this.outlook;
    this.found ??= hazardsFoundBy(table, me.side).flatMap((hazard) => cellsOfHazard(board, hazard));
    return this.found;
  }

  wayTo(goal: Body): Path {
    return this.ways.direct(this.from, goal);
  }

  /** C-10: a walker passes an ally, but cannot stop there, and cannot pass anybody else. */
  whoIsAt(at: Cell): 'ally' | 'stranger' | undefined {
    const { allies, strangers, me } = this.outlook;
    const place = { at, size: this.size };
    if (this.traps.some((cell) => covers(place, cell))) return 'stranger';
    for (const { body } of strangers) if (body && overlaps(place, body)) return 'stranger';
    for (const ally of allies) {
      const { token } = ally;
      if (ally !== me && isPlaced(token) && overlaps(place, token)) return 'ally';
    }
    return undefined;
  }

  private pacer(): Pacer {
    return new Pacer(this.from, this.outlook.diagonals, this.outlook.me.vitals.oddDiagonal);
  }

  /** As far along `cells` as it takes to reach the goal, or as the budget and, unless `unhindered`, bodies allow. */
  along(cells: readonly Cell[], { goal, reach, budget }: Trip, unhindered = false): Stop | undefined {
    const pacer = this.pacer();
    let stop: Stop | undefined;
    for (const cell of cells) {
      const cost = pacer.step(cell);
      if (cost > budget) break;
      const there = unhindered ? undefined : this.whoIsAt(cell);
      if (there === 'stranger') break;
      if (there) continue;
      stop = { cell, cost, arrives: this.outlook.reaches(cell, goal, reach) };
      if (stop.arrives) break;
    }
    return stop;
  }

  /** Other sides bar the way, and so do friends where the mover would have to stop. */
  private cellsBefore(goal: Body): Cell[] {
    const { board, me, allies, strangers, diagonals } = this.outlook;
    const cells = [...this.traps];
    const bar = (body: Body): void => {
      if (!overlaps(body, goal)) cells.push(...cellsOfBody(body));
    };
    for (const { id, token } of allies)
      if (id !== me.id && isPlaced(token) && bodyReaches(board, token, goal, this.size, diagonals)) bar(token);
    for (const { body } of strangers) if (body) bar(body);
    return cells;
  }

  /** Where the trip's movement would end; undefined if there is no getting nearer. */
  toward(trip: Trip): Stop | undefined {
    const { goal, reach, budget, mustArrive } = trip;
    if (budget < 1) return undefined;
    if (mustArrive && bodyDistance({ at: this.from, size: this.size }, goal, 'one') > budget + reach) return undefined;
    const direct = this.wayTo(goal);
    if (!direct) return undefined;
    const stop = this.along(direct, trip);
    if (stop?.arrives || (stop?.cost === budget && !mustArrive)) return stop;
    if (mustArrive && !this.along(direct, trip, true)?.arrives) return undefined;
    const detour = this.ways.detour(this.from, goal, this.cellsBefore(goal));
    const best = (detour && this.along(detour, trip)) ?? stop;
    return mustArrive && !best?.arrives ? undefined : best;
  }

  /** The free places in a straight line each way, as far as a budget goes. */
  placesAround(budget: number): Cell[] {
    const { board, explored } = this.outlook;
    const places: Cell[] = [];
    for (const [across, down] of DIRECTIONS) {
      const pacer = this.pacer();
      for (let at = this.from; ; ) {
        const next: Cell = [at[0] + across, at[1] + down];
        if (pacer.step(next) > budget || explored?.has(next[0], next[1]) === false) break;
        const there = canBodyStep(board, { at, size: this.size }, next) ? this.whoIsAt(next) : 'stranger';
        if (there === 'stranger') break;
        if (!there) places.push(next);
        at = next;
      }
    }
    return places;
  }

  /** One walk from each cell in a turn, so that whoever is stopped by the unseen does not try for ever. */
  walk(to: Cell, why: string): Move {
    return { command: this.outlook.mobility.command(to), why, once: `walk ${this.from[0]} ${this.from[1]}` };
  }
}
