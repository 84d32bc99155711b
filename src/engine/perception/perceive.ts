// How well a character perceives another, or a place. Hiding is another matter: see `sees` in sees.ts.

import { type Body, isPlaced, type Perception, perceive, type Surroundings } from '../../board/index.ts';
import { boardOf, LAYOUT_KINDS } from '../map/layout.ts';
import { ambientOf, carriedLamps, fixedLights } from '../map/lights.ts';
import { sightRulesOf } from '../ruleset/shared-rules/sight.ts';
import type { Kind, Token } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';

/** S-5, S-10: the condition of a watcher who knows that somebody is about. */
export const ALERTED = 'alerted';

const FIXED_KINDS: readonly Kind[] = [...LAYOUT_KINDS, 'houseRules'];
/** The kinds of record that perception depends on. */
export const PERCEPTION_KINDS: readonly Kind[] = [...FIXED_KINDS, 'light', 'glow', 'token', 'profile', 'settings'];

/** C-9: with no places, there is nothing to hide behind, and only the scene's own light. */
const LEVELS = { day: 'bright', dusk: 'dim', night: 'dark' } as const;

function readSurroundings(records: Records, scene: SceneId): Surroundings {
  const ambient = ambientOf(records, scene);
  const isDay = ambient === 'day';
  const { darkSight, dimReach, diagonals } = sightRulesOf(records);
  const fixed = isDay ? [] : [...fixedLights(records, scene).values()].filter(({ out }) => !out);
  const lamps = isDay ? [] : [...fixed, ...carriedLamps(records, scene).values()];
  const glow = isDay ? undefined : records.get('glow', scene ?? '');
  return { board: boardOf(records, scene), lighting: { ambient, lamps, dimReach, glow }, darkSight, diagonals };
}

const byDay = memo(FIXED_KINDS, readSurroundings);
const afterDark = memo(PERCEPTION_KINDS, readSurroundings);

export function surroundingsOf(records: Records, scene: SceneId): Surroundings {
  return ambientOf(records, scene) === 'day' ? byDay(records, scene) : afterDark(records, scene);
}

/** Undefined when the watcher does not perceive it at all. `target` is a character's id, or a place in their scene. */
export function perceives(records: Records, watcher: string, target: string | Body): Perception | undefined {
  const eyes = records.get('token', watcher);
  const scene = whereIs(records, eyes);
  const body = typeof target === 'string' ? records.get('token', target) : target;
  if (records.get('profile', watcher)?.blind) return undefined;
  if (typeof target === 'string' && whereIs(records, records.get('token', target)) !== scene) return undefined;
  if (isPlaced(eyes) && isPlaced(body)) return perceive(surroundingsOf(records, scene), eyes, body);
  const { light, lightOut }: Token = body ?? {};
  return { arc: 'watched', light: light && !lightOut ? 'bright' : LEVELS[ambientOf(records, scene)], cover: false };
}
