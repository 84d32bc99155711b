import type { Hazard } from '../../board/index.ts';
import { LIMITS } from '../base/limits.ts';
import { inOrder, nextOrder } from '../base/order.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Trap } from '../state/kinds.ts';

/** The traps in this scene, oldest first. */
export function trapsOf<G extends Game>(table: Situation<G>): [string, Trap][] {
  return inOrder(table.records.all('trap')).filter(([, trap]) => table.isHere(trap));
}

export function layTrap<G extends Game>(play: Play<G>, trap: Omit<Trap, 'scene' | 'order'>): string {
  const id = play.newId();
  const order = nextOrder(play.records.all('trap'));
  play.records.put('trap', id, { ...trap, scene: play.sceneId, order });
  return id;
}

/** In cells: how far from its own a trap is set off. */
export function radiusOfTrap<G extends Game>(table: Situation<G>, { data }: Trap): number {
  return Math.min(LIMITS.zoneRadius, table.cells(table.ruleset.trapRadius?.(table, data) ?? 0));
}

/** The ground that sets a trap off, if it has a place. */
export function hazardOf<G extends Game>(table: Situation<G>, trap: Trap): Hazard | undefined {
  return trap.at && { at: trap.at, radius: radiusOfTrap(table, trap) };
}

/** The traps here that a side has found, and so walks round. */
export function hazardsFoundBy<G extends Game>(table: Situation<G>, side: string): Hazard[] {
  if (table.records.all('trap').size === 0) return [];
  return trapsOf(table).flatMap(([, trap]) => (trap.foundBy?.includes(side) && hazardOf(table, trap)) || []);
}
