import { GM, type Kind, PARTY } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import {
  busiestScene,
  FOLLOWING_KINDS,
  playerOf,
  sceneOfCharacter,
  sceneOfSide,
  sceneShownTo,
  scenesOfSeat,
} from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';

/** Whose eyes something is seen through. A side as a whole has no seat. */
export interface Viewer {
  gm: boolean;
  seat?: string;
  /** The scene that it is shown. The GM is sent the others too. */
  scene: SceneId;
  sides: readonly string[];
  /** The versions of the log that it may read, the most particular first. */
  audiences: readonly string[];
}

const SIDE_KINDS: readonly Kind[] = ['seat', 'control', 'profile', 'formerSides'];
export const VIEWER_KINDS: readonly Kind[] = [...SIDE_KINDS, ...FOLLOWING_KINDS];

export function sideViewer(side: string, scene: SceneId): Viewer {
  return { gm: false, scene, sides: [side], audiences: [`side:${side}`] };
}

/** A made-up seat id that reads what a whole side is told, and nothing that is one player's own. */
export function seatOfSide(side: string): string {
  return `side:${side}`;
}

export const ONLOOKER = 'onlooker:';

/** S-12: as `seatOfSide`, but it also reads what anybody beside this seat's characters was told while the side was split. */
export function onlookerOf(seat: string): string {
  return ONLOOKER + seat;
}

/** The sides of a seat's characters, either the secret ones or the others. */
function sidesPlayedBy(records: Records, seat: string, secret: boolean): string[] {
  const sides = new Set<string>();
  for (const [id, control] of records.all('control')) {
    const profile = control.seat === seat ? records.get('profile', id) : undefined;
    if (profile?.gmOnly === secret) sides.add(profile.side);
  }
  return [...sides].sort();
}

/** A seat's sides: those of the characters they play, or else those they last played on. Only a newcomer is put with the party. */
const sidesOf = memo(SIDE_KINDS, (records: Records, seat: string): readonly string[] => {
  const former = records.get('formerSides', seat)?.sides ?? [];
  const choices = [sidesPlayedBy(records, seat, false), former, sidesPlayedBy(records, seat, true)];
  return choices.find((sides) => sides.length > 0) ?? [PARTY];
});

const playerViewer = memo(VIEWER_KINDS, (records: Records, seat: string): Viewer => {
  const sides = sidesOf(records, seat);
  const scene = sceneShownTo(records, seat, sides);
  return { gm: false, seat, scene, sides, audiences: [`seat:${seat}`, ...sides.map(seatOfSide)] };
});

/** Notes the sides of each player whom an action has left with no character. */
export function keepFormerSides(before: Records, after: Records): void {
  if (!after.touched(['control', 'profile'])) return;
  for (const { seat = '', sides } of playerViewers(before)) {
    if (sidesPlayedBy(after, seat, false).length > 0) continue;
    const lostOne = [false, true].some(
      (secret) => sidesPlayedBy(before, seat, secret).length > 0 && sidesPlayedBy(after, seat, secret).length === 0,
    );
    if (lostOne) after.put('formerSides', seat, { sides });
  }
}

/** Chooses what a seat looks at, and with whose eyes. */
export function viewerOf(records: Records, seat: string): Viewer {
  if (seat === GM) return { gm: true, seat, scene: sceneShownTo(records, seat), sides: [], audiences: ['gm'] };
  if (seat.startsWith('side:')) {
    const side = seat.slice('side:'.length);
    return sideViewer(side, sceneOfSide(records, side));
  }
  if (seat.startsWith(ONLOOKER)) {
    const side = viewerOf(records, seatOfSide(viewerOf(records, seat.slice(ONLOOKER.length)).sides[0] ?? PARTY));
    return { ...side, audiences: [seat, ...side.audiences] };
  }
  return playerViewer(records, seat);
}

/** The same eyes, on another scene. */
export function viewerIn(scene: SceneId, viewer: Viewer): Viewer {
  return scene === viewer.scene ? viewer : { ...viewer, scene };
}

/** S-12: a seat's eyes, on the scene of a character that it acts for. With any other `actor`, on the scene that it is shown. */
export function viewerFor(records: Records, seat: string, actor: unknown): Viewer {
  const viewer = viewerOf(records, seat);
  const actsFor =
    typeof actor === 'string' && (viewer.gm ? records.get('profile', actor) : playerOf(records, actor) === seat);
  return actsFor ? viewerIn(sceneOfCharacter(records, actor), viewer) : viewer;
}

/**
 * S-12: the same eyes, on each scene whose events they are told of. A player hears of every scene in which they have a
 * character.
 */
export function viewersOfScenes(records: Records, viewer: Viewer): Viewer[] {
  const { gm, seat, sides } = viewer;
  if (gm) return [viewer];
  const own = seat === undefined ? [] : scenesOfSeat(records, seat);
  if (own.length > 0) return own.map((scene) => viewerIn(scene, viewer));
  return [viewerIn(seat === undefined ? sceneOfSide(records, `${sides[0]}`) : busiestScene(records, sides), viewer)];
}

/** Every seat but the GM's. */
export const playerViewers = memo(VIEWER_KINDS, (records: Records): readonly Viewer[] =>
  [...records.all('seat').keys()].filter((seat) => seat !== GM).map((seat) => viewerOf(records, seat)),
);

/** The sides for which a log and a memory of the map are kept. */
export const playerSides = memo(SIDE_KINDS, (records: Records): string[] => [
  ...new Set([PARTY, ...playerViewers(records).flatMap(({ sides }) => sides)]),
]);

/** The party, and any other side on which somebody plays a character now. */
export const playedSides = memo(SIDE_KINDS, (records: Records): string[] => [
  ...new Set([PARTY, ...playerViewers(records).flatMap(({ seat = '' }) => sidesPlayedBy(records, seat, false))]),
]);

/** The audiences of what is told to the whole table in the same words. */
export function everyAudience(records: Records): string[] {
  return [GM, ...playerSides(records).map(seatOfSide)];
}
