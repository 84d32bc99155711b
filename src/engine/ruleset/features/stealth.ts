// S-5, S-6: how a game's own contest between a sneaker and watchers is handed to the engine.
import type { Cell } from '../../../board/index.ts';
import type { Modifier } from '../../state/schemas/lines.ts';

/** One watcher of a sneaker. */
export interface WatchIn<Character> {
  watcher: Character;
  /** What the sneaker adds against this watcher alone. */
  steps: Modifier[];
  /** Where the sneaker is tested, on a map. */
  at?: Cell | undefined;
}

export interface Contested<Character> {
  /** The sneaker's own, before any steps. */
  total?: number | undefined;
  finders: Character[];
}

export interface StealthIn<Situation, Play, Character> {
  /** What one step adds, unless a house rule says otherwise. */
  step: number;
  /** S-6: when, by day, a watcher with no facing tests only the hidden who walk into view. The game's own rules do the rest. */
  untestedByDay?: 'in combat' | 'standing still';
  /** Whether the sneaker has a bonus of the game's own that stands in for the step for cover. */
  ownCover?(table: Situation, sneaker: Character): boolean;
  /** Rolls and judges, and changes nothing else. Unless the sneaker `tries` to hide, it must put no question. */
  contest(
    play: Play,
    sneaker: Character,
    watches: readonly WatchIn<Character>[],
    how: { rule: string; tries: boolean },
  ): Contested<Character>;
}
