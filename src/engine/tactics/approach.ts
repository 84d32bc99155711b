// Where to walk in order to reach somebody. The game's own `move` then has the last word.
import { type Board, type Cell, cellDistance, findPath, isBlocked, isSolid, sameCell } from '../../board/index.ts';
import type { Character } from '../character.ts';
import { boardOf } from '../layout.ts';
import { keyOf } from '../places.ts';
import type { Fight } from '../policy.ts';
import type { Game } from '../ruleset.ts';

export interface Stop {
  cell: Cell;
  /** In cells. */
  cost: number;
  /** The goal is within reach from there. */
  arrives: boolean;
}

/** How many cells out of their way somebody will go to get round a crowd. */
const DETOUR = 4;
const MOST_ROUTES = 50_000;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Cell => [dx, dy])).filter(([dx, dy]) => dx || dy);
const routes = new WeakMap<Board, Map<number, Map<number, readonly Cell[] | null>> & { count?: number }>();

/** The way round walls alone, ending on `to`. The same few are asked for in fight after fight, so they are kept. */
export function routeBetween(board: Board, from: Cell, to: Cell): readonly Cell[] | null {
  let known = routes.get(board);
  if (!known || (known.count ?? 0) > MOST_ROUTES) {
    known = new Map();
    routes.set(board, known);
  }
  let onward = known.get(keyOf(from[0], from[1]));
  if (!onward) {
    onward = new Map();
    known.set(keyOf(from[0], from[1]), onward);
  }
  let route = onward.get(keyOf(to[0], to[1]));
  if (route === undefined) {
    route = findPath(board, from, to, { diagonals: 'one' })?.cells ?? null;
    onward.set(keyOf(to[0], to[1]), route);
    known.count = (known.count ?? 0) + 1;
  }
  return route;
}

/** One character's view of the ground, while nobody moves. */
export class Ground<G extends Game> {
  readonly board: Board;
  private readonly fight: Fight<G>;
  private readonly mover: Character<G>;
  private readonly from: Cell;

  constructor(fight: Fight<G>, mover: Character<G>, from: Cell) {
    this.board = boardOf(fight.records);
    this.fight = fight;
    this.mover = mover;
    this.from = from;
  }

  /** `reach` is in cells. */
  reaches(from: Cell, to: Cell, reach: number): boolean {
    return cellDistance(from, to, this.fight.houseRules.diagonals) <= reach && !isBlocked(this.board, from, to);
  }

  stepsTo(goal: Cell): number {
    return routeBetween(this.board, this.from, goal)?.length ?? Infinity;
  }

  private occupant(cell: Cell): Character<G> | undefined {
    for (const other of this.fight.fighters) {
      const { at } = other;
      if (at && sameCell(at, cell)) return other;
    }
    return undefined;
  }

  /** As far along `cells` as it takes to reach the goal, or as the budget and other sides allow. */
  private along(cells: readonly Cell[], goal: Cell, reach: number, budget: number): Stop | undefined {
    const alternating = this.fight.houseRules.diagonals === 'alternating';
    let odd = this.mover.vitals.oddDiagonal ?? false;
    let [last, cost] = [this.from, 0];
    let stop: Stop | undefined;
    for (const cell of cells) {
      const diagonal = alternating && cell[0] !== last[0] && cell[1] !== last[1];
      cost += diagonal && odd ? 2 : 1;
      odd = odd !== diagonal;
      last = cell;
      if (cost > budget) break;
      const occupant = this.occupant(cell);
      if (occupant && occupant.side !== this.mover.side) break;
      if (occupant) continue;
      stop = { cell, cost, arrives: this.reaches(cell, goal, reach) };
      if (stop.arrives) break;
    }
    return stop;
  }

  /** The way to the nearest free cell beside the goal, round other sides' characters. */
  private roundTheCrowd(goal: Cell, limit: number): readonly Cell[] | undefined {
    const { board, from, mover } = this;
    const barred = this.fight.fighters.flatMap(({ side, at }) =>
      at && side !== mover.side ? [keyOf(at[0], at[1])] : [],
    );
    const isBarred = (x: number, y: number): boolean => barred.includes(keyOf(x, y));
    const beside = AROUND.map(([dx, dy]): Cell => [goal[0] + dx, goal[1] + dy])
      .filter((cell) => !this.occupant(cell) && !isSolid(board, cell) && !isBlocked(board, cell, goal))
      .sort((a, b) => cellDistance(from, a, 'one') - cellDistance(from, b, 'one'));
    for (const cell of beside) {
      const path = findPath(board, from, cell, { diagonals: 'one', isBarred, limit });
      if (path) return path.cells;
    }
    return undefined;
  }

  /** Where `budget` cells of movement toward the goal would end; undefined if there is no getting nearer. */
  toward(goal: Cell, reach: number, budget: number, mustArrive = false): Stop | undefined {
    const route = budget >= 1 && routeBetween(this.board, this.from, goal);
    if (!route) return undefined;
    const stop = this.along(route, goal, reach, budget);
    if (stop?.arrives || stop?.cost === budget) return stop;
    const detour = this.roundTheCrowd(goal, mustArrive ? budget : route.length + DETOUR);
    return (detour && this.along(detour, goal, reach, budget)) ?? stop;
  }
}
