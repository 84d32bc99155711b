// The way that an automatic party takes to a place: through doors and locks, over walls, and up and down stairs.
import {
  type Board,
  bodyFits,
  type Cell,
  canBodyStep,
  cellsPerceivedBy,
  climbsFrom,
  DIRECTIONS,
  Heap,
  isPlaced,
  sameCell,
} from '../../../board/index.ts';
import { guardsOnWatch } from '../../../engine/guards/duty.ts';
import { exitsIn } from '../../../engine/map/exits.ts';
import { boardOf, cellsOfObject, isWater } from '../../../engine/map/layout.ts';
import { surroundingsOf } from '../../../engine/perception/perceive.ts';
import { occupantsOf } from '../../../engine/rules/room.ts';
import type { Character } from '../../../engine/ruleset/character.ts';
import { Situation } from '../../../engine/ruleset/situation.ts';
import { Records } from '../../../engine/state/records.ts';
import type { SceneId } from '../../../engine/state/whereabouts.ts';

/** What each is worth going round, in cells. */
const COSTS = { water: 1, door: 1, lock: 12, climb: 8, exit: 2, flank: 3, watched: 10, squeeze: 40, somebody: 40 };
/** A search gives up after this many places. */
const MOST_PLACES = 50_000;

export interface Hop {
  scene: SceneId;
  to: Cell;
  by: 'step' | 'door' | 'climb' | 'exit';
  /** Of the door or the exit. */
  id?: string;
}

/** One scene, as somebody who knows it would plan on it. */
export class Ground {
  readonly table: Situation;
  readonly board: Board;
  /** With every door open that can be got open. */
  private readonly opened: Board;
  private readonly doors: { id: string; cells: Cell[]; cost: number }[] = [];
  private readonly views: ReturnType<typeof cellsPerceivedBy>[];
  private readonly walker: Character;
  private readonly costs = new Map<number, number>();

  constructor({ ruleset, records }: Situation, scene: SceneId, walker: Character, isCareful: boolean) {
    this.table = new Situation(ruleset, records, scene);
    this.walker = walker;
    this.board = boardOf(records, scene);
    const draft = new Records(records);
    const locks = this.table.objects().flatMap(([, { door, open, gmOnly }]) => (open || gmOnly ? [] : door));
    for (const [id, door] of scene === undefined ? [] : records.inScene('door', scene)) {
      if (door.state === 'open' || door.secret || (door.state === 'locked' && !locks.includes(id))) continue;
      draft.put('door', id, { ...door, state: 'open' });
      const cost = door.state === 'locked' ? COSTS.lock : COSTS.door;
      this.doors.push({ id, cells: cellsOfObject(records, { door: id }), cost });
    }
    this.opened = boardOf(draft, scene);
    this.views = (isCareful ? guardsOnWatch(this.table) : []).flatMap(({ token }) =>
      isPlaced(token) ? cellsPerceivedBy(surroundingsOf(records, scene), token) : [],
    );
  }

  dangerAt([x, y]: Cell): number {
    const costOf = ({ watched, flank }: (typeof this.views)[number]): number =>
      watched.has(x, y) ? COSTS.watched : flank.has(x, y) ? COSTS.flank : 0;
    return this.views.reduce((sum, view) => sum + costOf(view), 0);
  }

  /** A walk cannot end on these, and they will not step aside: strangers, the fallen, and friends whom nobody plays. */
  blockersAt(at: Cell): Character[] {
    const { table, walker } = this;
    return occupantsOf(table, at, walker.size).filter(
      (one) => one.side !== walker.side || table.isBeaten(one) || table.playerOf(one.id) === undefined,
    );
  }

  private costAt(at: Cell): number {
    const { records, sceneId } = this.table;
    const key = at[1] * this.board.width + at[0];
    const known = this.costs.get(key);
    if (known !== undefined) return known;
    const wet = isWater(records, sceneId, at) ? COSTS.water : 0;
    const cost = 1 + wet + this.dangerAt(at) + this.blockersAt(at).length * COSTS.somebody;
    this.costs.set(key, cost);
    return cost;
  }

  /** A squeeze between two corners may lead where nobody can see, and so where no player may ask to go. */
  private costOfDiagonal(at: Cell, to: Cell): number {
    const isOpen = (side: Cell): boolean => canBodyStep(this.board, { at, size: this.walker.size }, side);
    return isOpen([to[0], at[1]]) || isOpen([at[0], to[1]]) ? 0.1 : COSTS.squeeze;
  }

  *hopsFrom(at: Cell): Generator<[Hop, number]> {
    const { records, sceneId: scene } = this.table;
    const body = { at, size: this.walker.size };
    for (const [across, down] of DIRECTIONS) {
      const to: Cell = [at[0] + across, at[1] + down];
      const isDiagonal = across !== 0 && down !== 0;
      if (!bodyFits(this.opened, { ...body, at: to }) || !canBodyStep(this.opened, body, to)) continue;
      const isThrough = ({ cells }: { cells: Cell[] }): boolean =>
        [at, to].every((end) => cells.some((cell) => sameCell(cell, end)));
      const door = !isDiagonal && this.doors.find(isThrough);
      if (canBodyStep(this.board, body, to))
        yield [{ scene, to, by: 'step' }, this.costAt(to) + (isDiagonal ? this.costOfDiagonal(at, to) : 0)];
      else if (door) yield [{ scene, to, by: 'door', id: door.id }, this.costAt(to) + door.cost];
    }
    for (const { to } of climbsFrom(this.board, body))
      yield [{ scene, to, by: 'climb' }, this.costAt(to) + COSTS.climb];
    for (const { id, at: end, to, gmOnly } of exitsIn(records, scene))
      if (!gmOnly && sameCell(end, at)) yield [{ scene: to.scene, to: to.at, by: 'exit', id }, COSTS.exit];
  }
}

interface Visit {
  hop: Hop;
  cost: number;
  previous?: Visit;
}

/** The cheapest way to any place that `isGoal`. It is empty for one who is there, and undefined if there is none. */
export function wayTo(
  groundOf: (scene: SceneId) => Ground,
  start: { scene: SceneId; at: Cell },
  isGoal: (scene: SceneId, at: Cell) => boolean,
): Hop[] | undefined {
  const keyOf = ({ scene, to }: Hop): string => `${scene} ${to[0]} ${to[1]}`;
  const open = new Heap<Visit>((a, b) => a.cost < b.cost);
  const done = new Set<string>();
  open.push({ hop: { scene: start.scene, to: start.at, by: 'step' }, cost: 0 });
  for (let visit = open.pop(); visit && done.size < MOST_PLACES; visit = open.pop()) {
    const { hop, cost } = visit;
    if (done.has(keyOf(hop))) continue;
    done.add(keyOf(hop));
    if (isGoal(hop.scene, hop.to)) {
      const way: Hop[] = [];
      for (let last = visit; last.previous; last = last.previous) way.unshift(last.hop);
      return way;
    }
    for (const [next, more] of groundOf(hop.scene).hopsFrom(hop.to))
      if (!done.has(keyOf(next))) open.push({ hop: next, cost: cost + more, previous: visit });
  }
  return undefined;
}
