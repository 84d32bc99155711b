// A command's draft, the table after it and a player's preview often have the same walls and doors. Making a large
// board ready takes far longer than comparing two plans, so a map's last few boards are kept.
import { type Board, type BoardPlan, makeBoard, withMists } from '../../board/index.ts';
import type { SceneMap } from '../state/kinds.ts';

type Plan = Required<BoardPlan>;

/** Room for three real boards, and the two with doors open that sound and guards use. */
const KEPT = 5;
const boards = new WeakMap<SceneMap, { plan: Plan; board: Board }[]>();

function haveSame<T>(a: readonly T[], b: readonly T[], isSame: (a: T, b: T) => boolean = Object.is): boolean {
  return a.length === b.length && a.every((item, index) => isSame(item, b[index] as T));
}

/** Records never change in place, so the same object is the same segment. */
function isSameGround(a: Plan, b: Plan): boolean {
  return (
    haveSame(a.doors, b.doors, (one, other) => one.segment === other.segment && one.open === other.open) &&
    haveSame(a.walls, b.walls) &&
    haveSame(a.lowWalls, b.lowWalls, (one, other) => one.segment === other.segment && one.level === other.level) &&
    haveSame(a.plateaus, b.plateaus, (one, other) => one.rect === other.rect && one.level === other.level) &&
    haveSame(a.windows, b.windows) &&
    haveSame(a.solids, b.solids) &&
    haveSame(a.raised, b.raised)
  );
}

export function boardFor(map: SceneMap, plan: Plan): Board {
  const kept = boards.get(map) ?? [];
  const alike = kept.filter((one) => isSameGround(one.plan, plan));
  const found = alike.find((one) => haveSame(one.plan.mists, plan.mists)) ?? {
    plan,
    board: alike[0] ? withMists(alike[0].board, plan.mists) : makeBoard(plan),
  };
  boards.set(map, [found, ...kept.filter((one) => one !== found)].slice(0, KEPT));
  return found.board;
}
