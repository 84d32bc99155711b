// S-12: the stairs and exits that link scenes.

import type { Cell } from '../../board/index.ts';
import { inIdOrder } from '../base/order.ts';
import type { Exit } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import type { SceneId } from '../state/whereabouts.ts';

/** An exit as it is met at one of its ends. */
export interface WayOut {
  id: string;
  name: string;
  at: Cell;
  to: Exit['to'];
  gmOnly?: boolean;
}

const allExits = memo(['exit'], (records: Records): [string, Exit][] => inIdOrder(records.all('exit')));

/** The exits that were drawn in a scene, with their ids. */
export function exitsFrom(records: Records, scene: string): [string, Exit][] {
  return allExits(records).filter(([, exit]) => exit.scene === scene);
}

export function waysOf(
  id: string,
  { scene, at, to, name = 'Stairs', oneWay, gmOnly }: Exit,
): (WayOut & { scene: string })[] {
  const there = { id, name, gmOnly, scene, at, to };
  return oneWay ? [there] : [there, { id, name, gmOnly, ...to, to: { scene, at } }];
}

/** Every way out of a scene, wherever it was drawn. */
export const exitsIn = memo(['exit'], (records: Records, scene: SceneId): WayOut[] =>
  allExits(records).flatMap(([id, exit]) => waysOf(id, exit).filter((way) => way.scene === scene)),
);

/** A scene, and those that exits lead to from it, however many it takes. */
export function linkedScenes(records: Records, scene: SceneId): Set<SceneId> {
  const linked = new Set([scene]);
  for (const one of linked) for (const { to } of exitsIn(records, one)) linked.add(to.scene);
  return linked;
}

/** The other scenes that exits lead to from any of these. */
export function floorsBeyond(records: Records, scenes: ReadonlySet<SceneId>): SceneId[] {
  const linked = new Set([...scenes].flatMap((scene) => [...linkedScenes(records, scene)]));
  return [...linked].filter((scene) => !scenes.has(scene));
}

/** Removes the exits that have an end in a scene, but for those whose end there `stays`. */
export function removeExits(records: Records, scene: string, stays: (at: Cell) => boolean = () => false): void {
  for (const [id, exit] of allExits(records)) {
    if ([exit, exit.to].some((end) => end.scene === scene && !stays(end.at))) records.remove('exit', id);
  }
}
