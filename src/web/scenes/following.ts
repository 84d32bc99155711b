// S-12: the scenes that a seat can flip between.
import type { View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { scenesOf } from './order.ts';

/** For the GM: where the party, a player's character or a fighter is, and what stairs link to those. In their order. */
export function scenesToFollow(view: View): string[] {
  const fighters = new Set(view.order.map(({ id }) => id));
  const active = Object.entries(view.characters).filter(([id, { player }]) => player !== undefined || fighters.has(id));
  const live = new Set([view.table.scene, view.me.scene, ...active.map(([, one]) => whereIn(view, one))]);
  const ends = Object.values(view.exits).flatMap((exit) => exit.ends);
  for (const scene of live) for (const end of ends) if (end.scene === scene && end.to) live.add(end.to.scene);
  return scenesOf(view).flatMap(({ id }) => (live.has(id) ? id : []));
}

/** Where the story goes from the scene in play. Its other floors are not that, since stairs lead to them. */
export function nextScene(view: View): ReturnType<typeof scenesOf>[number] | undefined {
  const [scenes, floors] = [scenesOf(view), scenesToFollow(view)];
  return scenes.slice(scenes.findIndex(({ id }) => id === view.me.scene) + 1).find(({ id }) => !floors.includes(id));
}

/** Whether this seat must follow a character of theirs to another scene, to play them. */
export function isAway(view: View, id: string): boolean {
  const character = view.characters[id];
  const scene = whereIn(view, character);
  if (!character || scene === view.me.scene) return false;
  return view.me.role !== 'gm' || scenesToFollow(view).includes(scene ?? '');
}
