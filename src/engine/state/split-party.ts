// S-12: which scenes the players' characters are in, and which of them each seat is shown.

import { GM, type Kind } from './kinds.ts';
import { memo } from './memo.ts';
import type { Records } from './records.ts';
import { partyScene, type SceneId, whereIs } from './whereabouts.ts';

/** Stands for a scene that a seat is not shown. No scene's id holds a slash. */
export const ELSEWHERE = '/';

/** The kinds of record that decide which scene a seat is shown, beside who plays whom. */
export const FOLLOWING_KINDS: readonly Kind[] = ['token', 'following', 'scene', 'settings'];

/** The player's seat that plays a character, if any does. E-4: a summons goes with its summoner. */
export function playerOf(records: Records, id: string): string | undefined {
  const profile = records.get('profile', id);
  const root = profile?.summoned?.root;
  const isLed = root !== undefined && records.get('profile', root)?.side === profile?.side;
  const seat = (records.get('control', id) ?? (isLed ? records.get('control', root) : undefined))?.seat;
  const seated = seat !== undefined && records.get('seat', seat)?.role === 'player';
  return seated && !profile?.gmOnly ? seat : undefined;
}

const PLAYED_KINDS: readonly Kind[] = ['seat', 'control', 'profile', 'lasting'];

interface Played {
  id: string;
  seat: string;
  side: string;
}

/** The players' characters, in the order they were added. */
const played = memo(PLAYED_KINDS, (records: Records): readonly Played[] => {
  // Only a summons is played with no `control`, and a large cast is looked through only if there may be one.
  const hasSummons = [...records.all('lasting').values()].some(({ summon }) => summon);
  return [...records.all(hasSummons ? 'profile' : 'control').keys()]
    .flatMap((id) => {
      const [profile, seat] = [records.get('profile', id), playerOf(records, id)];
      return profile && seat !== undefined ? { id, seat, side: profile.side, order: profile.order } : [];
    })
    .sort((a, b) => a.order - b.order);
});

export function sceneOfCharacter(records: Records, id: string): SceneId {
  return whereIs(records, records.get('token', id));
}

/** The scene of each of some players' characters. */
function scenesWhere(records: Records, fits: (one: Played) => boolean): SceneId[] {
  return played(records)
    .filter(fits)
    .map(({ id }) => sceneOfCharacter(records, id));
}

const WHEREABOUTS_KINDS: readonly Kind[] = [...PLAYED_KINDS, 'token', 'settings'];

export const scenesOfSeat = memo(WHEREABOUTS_KINDS, (records: Records, seat: string): readonly SceneId[] => [
  ...new Set(scenesWhere(records, (one) => one.seat === seat)),
]);

/** Where a side's players have their characters. More than one scene is a split party. */
export const scenesOfSide = memo(WHEREABOUTS_KINDS, (records: Records, side: string): readonly SceneId[] => [
  ...new Set(scenesWhere(records, (one) => one.side === side)),
]);

/** The party's scene, and those in which a player has a character. */
export const occupiedScenes = memo(WHEREABOUTS_KINDS, (records: Records): SceneId[] => [
  ...new Set([partyScene(records), ...scenesWhere(records, () => true)]),
]);

/** The scenes in which time passes: the occupied ones, and those that a fight has reached. */
export function scenesInPlay(records: Records): SceneId[] {
  const fighting = [...records.all('combatant').keys()].map((id) => sceneOfCharacter(records, id));
  return [...new Set([...occupiedScenes(records), ...fighting])];
}

/** Where most of the players' characters of some sides are. The party's scene wins a tie. */
export function busiestScene(records: Records, sides: readonly string[]): SceneId {
  const scenes = scenesWhere(records, ({ side }) => sides.includes(side));
  const count = (scene: SceneId): number => scenes.filter((one) => one === scene).length;
  return [...new Set(scenes)].reduce((best, one) => (count(one) > count(best) ? one : best), partyScene(records));
}

/** All of a side's players read the side's log, so while they are split it holds nothing from any one scene. */
export function sceneOfSide(records: Records, side: string): SceneId {
  const scenes = scenesOfSide(records, side);
  return scenes.length > 1 ? ELSEWHERE : (scenes[0] ?? partyScene(records));
}

/** The GM is shown the scene that they follow, a player that of their character, and anybody else the busiest. */
export function sceneShownTo(records: Records, seat: string, sides: readonly string[] = []): SceneId {
  const { character, scene } = records.get('following', seat) ?? {};
  if (seat === GM) return scene !== undefined && records.get('scene', scene) ? scene : partyScene(records);
  const isOwn = character !== undefined && playerOf(records, character) === seat;
  const id = isOwn ? character : played(records).find((one) => one.seat === seat)?.id;
  return id === undefined ? busiestScene(records, sides) : sceneOfCharacter(records, id);
}

/** Shows a character's scene to its player, if they are shown another. */
export function followCharacter(records: Records, character: string): void {
  const seat = playerOf(records, character);
  if (seat !== undefined && sceneShownTo(records, seat) !== sceneOfCharacter(records, character))
    records.put('following', seat, { character });
}
