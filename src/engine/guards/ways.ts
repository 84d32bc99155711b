// S-8, S-10: the way that a guard takes in one walking move.
import {
  type Board,
  bodyFits,
  type Cell,
  canBodyStep,
  findPath,
  isBlocked,
  isCutByWall,
  isOnBoard,
  Pacer,
  placesBeside,
  reachableCells,
  sameCell,
  straightDistance,
  type WalkOptions,
} from '../../board/index.ts';
import { boardOf, boardWithOpen, isWater, waterOf } from '../map/layout.ts';
import { isConcealed } from '../perception/sees.ts';
import { walkingMoveOf } from '../rules/moving/dragging.ts';
import { occupantsOf } from '../rules/room.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { preventedBy } from '../ruleset/traits.ts';

export interface GuardStep {
  cell: Cell;
  /** The cost of the move so far. */
  cost: number;
  /** It passes a shut door. */
  door: boolean;
  /** On a patrol: the leg that the guard is on after it. */
  leg?: number;
}

/** `spent`: the move ran out on the way. `barred`: there is no way, or no more of it. */
export type Progress = 'arrived' | 'spent' | 'barred';

/** A move being planned, a goal at a time. It knows nothing of the hidden, so a guard may walk into one. */
export class Way {
  readonly steps: GuardStep[] = [];
  private readonly table: Situation;
  private readonly guard: Character;
  private readonly start: Cell;
  private readonly budget: number;
  private readonly pacer: Pacer;
  private readonly board: Board;
  private readonly unlocked: Board;

  constructor(table: Situation, guard: Character, start: Cell) {
    const { records, sceneId, houseRules } = table;
    this.table = table;
    this.guard = guard;
    this.start = start;
    this.budget = preventedBy(table, guard, 'moving') ? 0 : walkingMoveOf(table, guard);
    this.pacer = new Pacer(start, houseRules.diagonals);
    this.board = boardOf(records, sceneId);
    this.unlocked = boardWithOpen(records, sceneId, 'unlocked');
  }

  get here(): Cell {
    return this.steps.at(-1)?.cell ?? this.start;
  }

  get isHeld(): boolean {
    return this.budget <= 0;
  }

  /** Whom the guard knows to be at a place. */
  private othersAt(at: Cell, size = this.guard.size): Character[] {
    const { table, guard } = this;
    return occupantsOf(table, at, size).filter(
      ({ id, side }) => id !== guard.id && (side === guard.side || !isConcealed(table.records, id)),
    );
  }

  /** C-10: another side's characters bar the way, fallen or not. */
  private isBarred(at: Cell, size = this.guard.size): boolean {
    return this.othersAt(at, size).some(({ side }) => side !== this.guard.side);
  }

  private optionsFor(wading: boolean): WalkOptions {
    const { records, sceneId, houseRules } = this.table;
    const keepsDry = !wading && waterOf(records, sceneId).length > 0 && !isWater(records, sceneId, this.here);
    const canStand = keepsDry ? (at: Cell) => !isWater(records, sceneId, at) : undefined;
    return { diagonals: houseRules.diagonals, size: this.guard.size, canStand };
  }

  /** Round whoever is in the way, if there is a way round. Otherwise up to them. */
  private pathTo(goal: Cell, wading: boolean): Cell[] | undefined {
    const options = this.optionsFor(wading);
    const direct = findPath(this.unlocked, this.here, goal, options)?.cells;
    if (!direct?.slice(0, -1).some((cell) => this.isBarred(cell))) return direct;
    const isBarred = (x: number, y: number): boolean => !sameCell([x, y], goal) && this.isBarred([x, y], 1);
    return findPath(this.unlocked, this.here, goal, { ...options, isBarred })?.cells ?? direct;
  }

  private follow(cells: readonly Cell[], leg?: number): Progress {
    const { size } = this.guard;
    for (const cell of cells) {
      if (this.isBarred(cell)) return cell === cells.at(-1) ? 'arrived' : 'barred';
      const door = !canBodyStep(this.board, { at: this.here, size }, cell);
      const cost = this.pacer.step(cell);
      if (cost > this.budget) return 'spent';
      this.steps.push({ cell, cost, door, leg });
    }
    return 'arrived';
  }

  /** To a cell of their patrol or their post. They wade only if there is no dry way. */
  walkTo(goal: Cell, leg?: number): Progress {
    if (sameCell(this.here, goal)) return 'arrived';
    if (this.pacer.cost >= this.budget) return 'spent';
    const canWade = waterOf(this.table.records, this.table.sceneId).length > 0;
    const cells = this.pathTo(goal, false) ?? (canWade ? this.pathTo(goal, true) : undefined);
    return cells ? this.follow(cells, leg) : 'barred';
  }

  /** To a place that wants looking at, or as near to it as they can get on dry ground. */
  approach(goal: Cell): Progress {
    const { unlocked, here } = this;
    const { size } = this.guard;
    const fits = (at: Cell): boolean => bodyFits(unlocked, { at, size });
    const beside = (): Cell | undefined =>
      placesBeside({ at: goal }, size)
        .filter((at) => isOnBoard(unlocked, at) && fits(at) && !isBlocked(unlocked, at, goal))
        .sort((a, b) => straightDistance(here, a) - straightDistance(here, b))[0];
    const place = fits(goal) ? goal : beside();
    if (place && sameCell(place, here)) return 'arrived';
    const cells = place && this.pathTo(place, false);
    if (cells) return this.follow(cells);
    const [nearest] = reachableCells(unlocked, here, this.budget, this.optionsFor(false))
      .filter(
        ({ cell }) => straightDistance(cell, goal) < straightDistance(here, goal) && this.othersAt(cell).length === 0,
      )
      .sort((a, b) => straightDistance(a.cell, goal) - straightDistance(b.cell, goal));
    const closer = nearest && this.pathTo(nearest.cell, false);
    return closer && this.follow(closer) !== 'barred' ? 'spent' : 'barred';
  }

  /** The first `count` steps, less any that would leave the guard on somebody or in a doorway. */
  upTo(count = this.steps.length): GuardStep[] {
    const { size } = this.guard;
    const steps = this.steps.slice(0, count);
    const canStop = ({ cell }: GuardStep): boolean =>
      this.othersAt(cell).length === 0 && !isCutByWall(this.board, { at: cell, size });
    return steps.slice(0, steps.findLastIndex(canStop) + 1);
  }
}
