// After every command, and in the same commit. Previews and odds never come here, so they cannot give a trigger away.
import type { Cell } from '../../board/index.ts';
import { lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { inOrder } from '../base/order.ts';
import { dropAllLapsedHolds } from '../rules/moving/dragging.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { ONLY, PARTY } from '../state/kinds.ts';
import type { Consequence, Trigger } from '../state/schemas/triggers.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import { partyScene } from '../state/whereabouts.ts';
import { castOf, isAt } from './cast.ts';
import { allHold, isRunning, isWatching, type Moment, storyOf, whoMeetsCue } from './cues.ts';
import { armedIn, isTaken, openTalks } from './offered.ts';
import { closeTalk, fire, firingsIn } from './telling.ts';

/** With no GM they run after each part of a command, and must answer a walk or a round only once. */
const answered = new WeakMap<Play, { lines: number; rounds: number }>();

/** The log already holds each route, for the board to draw. One in a scene that the walker has left does not count. */
function walkedIn({ remarks, records }: Play, since: number): Moment['walked'] {
  const walked = new Map<string, Cell[]>();
  for (const { show, only } of remarks.slice(since)) {
    if (!show?.path || (only && only.scene !== sceneOfCharacter(records, show.character.id))) continue;
    walked.set(show.character.id, [...(walked.get(show.character.id) ?? []), ...show.path.slice(1)]);
  }
  return walked;
}

/** The consequences that stop a walker on the spot, since it matters where they stand. */
const WAYLAYING: readonly Consequence['type'][] = ['talk', 'start-fight', 'reinforce', 'bring', 'harm', 'door'];

/** The cells at which a walk is cut short, because a trigger there will waylay the walker. */
export function haltsFor(play: Play, mover: string): (at: Cell) => boolean {
  const walker = play.character(mover);
  const waylays = ({ when, then }: Trigger): boolean =>
    when.type === 'reaches' && then.some(({ type }) => WAYLAYING.includes(type));
  const places = armedIn(play, play.sceneId, waylays).flatMap(([, { when }]) => {
    if (when.type !== 'reaches' || when.not || when.all) return [];
    return castOf(play, when.who ?? PARTY, [play.sceneId]).includes(walker) ? [when.place] : [];
  });
  return (at) => places.some((place) => isAt({ at, size: walker.size }, place));
}

/** Those who set a trigger off, if its cues hold. */
function settingOff(play: Play, trigger: Trigger, moment?: Moment): Character[] | undefined {
  const outlook = { table: play, scene: trigger.scene, moment };
  const them = isWatching(play, trigger) ? whoMeetsCue(outlook, trigger.when) : undefined;
  return them && allHold(outlook, trigger.if) ? them : undefined;
}

/** Fires the first trigger that is due. False if there is none. */
function fireNext(play: Play, moment: Moment | undefined): boolean {
  const { records } = play;
  for (const [id, trigger] of [...records.all('trigger')]) {
    if (trigger.state === 'resting' && !settingOff(play, trigger, moment))
      records.update('trigger', id, { state: undefined });
  }
  for (const [id, trigger] of inOrder(records.all('trigger'))) {
    const them = trigger.state ? undefined : settingOff(play, trigger, moment);
    if (!them) continue;
    fire(play, id, them);
    return true;
  }
  return false;
}

/** One that was thrust on the party cannot be begun again, so it waits while they are only on another floor. */
function closeTalksLeftBehind(play: Play): void {
  for (const [id, talk] of openTalks(play.records)) {
    const { scene, step, chosen } = talk.open;
    if (occupiedScenes(play.records).includes(scene)) continue;
    const wantsAnswer = !chosen && lookup(talk.steps, step)?.choices?.some((choice) => !isTaken(talk, choice));
    if (play.sceneEnded || !wantsAnswer) closeTalk(play, id);
  }
}

/** Whether any fired. */
export function runTriggers(play: Play): boolean {
  const { records } = play;
  if (records.all('trigger').size === 0 && records.all('talk').size === 0) return false;
  // A mission that is still being set has not begun.
  if (partyScene(records) === undefined && records.all('scene').size > 0) return false;
  const { lines = 0, rounds = 0 } = answered.get(play) ?? {};
  const roundsPassed = play.roundsPassed - rounds;
  answered.set(play, { lines: play.remarks.length, rounds: play.roundsPassed });
  if (roundsPassed > 0) {
    const story = storyOf(play);
    records.put('story', ONLY, { ...story, rounds: (story.rounds ?? 0) + roundsPassed });
  }
  const scene = partyScene(records);
  const moment = { walked: walkedIn(play, lines), roundPassed: roundsPassed > 0, slams: play.slams.splice(0) };
  const fireAll = (now: () => Moment | undefined): void => {
    do closeTalksLeftBehind(play);
    while (isRunning(play) && firingsIn(play) <= LIMITS.firings && fireNext(play, now()));
  };
  fireAll(() => (partyScene(records) === scene ? moment : undefined));
  // A second pass with no `moment` re-arms the repeating triggers that a walk or a round set off.
  if (moment.roundPassed || moment.walked.size + moment.slams.length > 0) fireAll(() => undefined);
  if (firingsIn(play) === 0) return false;
  dropAllLapsedHolds(play);
  return true;
}
