// What every way of moving checks first.
import { type Cell, Pacer } from '../../../board/index.ts';
import { planRoute, type Route } from '../../../engine/kit.ts';
import type { Play, Warrior } from '../game.ts';
import { requireNotToward } from './afflictions.ts';
import { CLIMBING } from './conditions.ts';

export function requireFooting(play: Play, actor: Warrior): void {
  play.require(!actor.effect(CLIMBING), 'NS-27', `${actor.name} is on a wall, and must climb on or let go.`);
}

export function planMove(play: Play, mover: Warrior, to: Cell, canStand?: (at: Cell) => boolean): Route {
  requireFooting(play, mover);
  const route = planRoute(play, mover, to, canStand);
  requireNotToward(play, mover, route.cells);
  return route;
}

/** As much of a route as `yards` cover. */
export function cutShort(play: Play, route: Route, yards: number): Route {
  if (!route.from || route.cost <= yards) return route;
  const pacer = new Pacer(route.from, play.houseRules.diagonals, false);
  let [steps, cost] = [0, 0];
  for (const cell of route.cells) {
    if (pacer.step(cell) > yards) break;
    [steps, cost] = [steps + 1, pacer.cost];
  }
  return { ...route, cells: route.cells.slice(0, steps), cost };
}
