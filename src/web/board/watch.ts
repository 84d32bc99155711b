// Who keeps watch on the map, and what they see, as far as this seat knows. The rules are those that the engine asks.
import {
  type Arc,
  type Body,
  type Cell,
  CellSet,
  cellsPerceivedBy,
  hasCover,
  isPlaced,
  isSolid,
  nearestCell,
  perceive,
  type Surroundings,
  sneakStepsOf,
} from '../../board/index.ts';
import type { CharacterView, View } from '../../engine/view/types.ts';
import { withSteps } from '../actions/risks.ts';
import { alertnessOf, isFriend, isGuard } from '../characters/cast.ts';
import type { Danger } from './paint/danger.ts';
import type { Layout } from './use-layout.ts';

export type Watcher = CharacterView & Body & { id: string };

/** On a larger map than this, in cells, what is watched is told but not shaded. */
const MOST_SHADED = 500 * 500;

/** Nobody, in a scene that has neither darkness nor guards: there every foe sees all that is in line. */
export function watchersIn(view: View, { characters, stealthy }: Layout): Watcher[] {
  return characters
    .filter(isPlaced)
    .filter(({ side, health, offWatch }) => stealthy && health !== 'out' && !offWatch && !isFriend(view, side));
}

/**
 * Whether only the border of what they see is drawn, since hatching it would bury the map. So it is for a calm onlooker,
 * who raises no alarm, and for anybody alerted in a fight that nobody is hiding from.
 */
export function isOutlined({ combat, characters }: View, watcher: Watcher): boolean {
  if (alertnessOf(watcher) !== 'alerted') return !isGuard(watcher);
  const isHiding = ({ side, conditions }: CharacterView): boolean =>
    side !== watcher.side && conditions.includes('hidden');
  return combat !== undefined && !Object.values(characters).some(isHiding);
}

const perceived = new WeakMap<Surroundings, Map<string, Record<Arc, CellSet>>>();

/** Kept until a door or a light changes, since most guards stand still while somebody else moves. */
function cellsSeenBy(surroundings: Surroundings, watcher: Watcher): Record<Arc, CellSet> {
  const kept = perceived.get(surroundings) ?? new Map<string, Record<Arc, CellSet>>();
  perceived.set(surroundings, kept);
  const key = `${watcher.at} ${watcher.size} ${watcher.facing}`;
  const cells = kept.get(key) ?? cellsPerceivedBy(surroundings, watcher);
  kept.set(key, cells);
  return cells;
}

function cellsIn(set: CellSet): Cell[] {
  const cells: Cell[] = [];
  set.forEach((x, y) => {
    cells.push([x, y]);
  });
  return cells;
}

/** What some watchers see between them, of the ground that this seat has explored. */
export function dangerOf(surroundings: Surroundings, watchers: readonly Watcher[], explored?: CellSet): Danger {
  const { board } = surroundings;
  if (board.width * board.height > MOST_SHADED) return { watched: [], flank: [], cover: [] };
  const empty = (): CellSet => new CellSet(board.width, board.height);
  const [seen, covered, exposed] = [{ watched: empty(), flank: empty() }, empty(), empty()];
  for (const watcher of watchers) {
    for (const arc of ['watched', 'flank'] as const) {
      for (const cell of cellsIn(cellsSeenBy(surroundings, watcher)[arc])) {
        if (explored && !explored.has(...cell)) continue;
        seen[arc].add(...cell);
        if (exposed.has(...cell) || isSolid(board, cell)) continue;
        (hasCover(board, nearestCell(watcher, cell), cell) ? covered : exposed).add(...cell);
      }
    }
  }
  seen.flank.subtract(seen.watched);
  covered.subtract(exposed);
  return { watched: cellsIn(seen.watched), flank: cellsIn(seen.flank), cover: cellsIn(covered) };
}

/** Those who would perceive a body, each with the steps that a sneaker there has against them. */
export function watchersOf(surroundings: Surroundings, watchers: readonly Watcher[], body: Body): string[] {
  return watchers.flatMap((watcher) => {
    const perception = perceive(surroundings, watcher, body);
    const steps = perception && sneakStepsOf(perception, alertnessOf(watcher) === 'alerted').map(({ label }) => label);
    return steps ? withSteps(watcher.name, steps) : [];
  });
}
