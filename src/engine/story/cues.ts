// Whether a cue holds, and who meets it.

import type { Cell } from '../../board/index.ts';
import { isConcealed } from '../perception/sees.ts';
import { conditionCalled } from '../rules/effects.ts';
import { onlookers } from '../rules/sneaking/hiding.ts';
import type { Character } from '../ruleset/character.ts';
import type { Slam } from '../ruleset/play.ts';
import { Situation } from '../ruleset/situation.ts';
import { ONLY, PARTY } from '../state/kinds.ts';
import { FOLLOWING } from '../state/schemas/solo.ts';
import type { Cue, Story, Trigger, Who } from '../state/schemas/triggers.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { castOf, countCarried, isAt, sideMeant } from './cast.ts';

/** What a command did that leaves no trace in the records. */
export interface Moment {
  /** By character, the cells that they walked through. */
  walked: ReadonlyMap<string, readonly Cell[]>;
  roundPassed: boolean;
  slams: readonly Slam[];
}

/** Where cues are looked for. With no `scene`, wherever the party is. */
export interface CueContext {
  table: Situation;
  scene?: string;
  moment?: Moment;
}

export function storyOf({ records }: Situation): Story {
  return records.get('story', ONLY) ?? {};
}

export function hasTriggers(table: Situation): boolean {
  return table.records.all('trigger').size > 0 || storyOf(table).veiled === true;
}

/** Whether anything happens by itself, or is offered. */
export function isRunning(table: Situation): boolean {
  const { off, ending } = storyOf(table);
  return !off && !ending;
}

/** Whether a trigger is switched on, and the party is where it looks. */
export function isWatching({ records }: Situation, { off, scene }: Trigger): boolean {
  return !off && (scene === undefined || occupiedScenes(records).includes(scene));
}

function scenesOf({ table, scene }: CueContext): readonly SceneId[] {
  return scene === undefined ? occupiedScenes(table.records) : [scene];
}

/** Those of a side, or of a list, who have yet to be beaten. */
export function stillStanding(outlook: CueContext, who: Who): Character[] {
  return fighters(outlook, who).filter((one) => !outlook.table.isBeaten(one));
}

function fighters(outlook: CueContext, who: Who): Character[] {
  const { table } = outlook;
  const cast = castOf(table, who, scenesOf(outlook));
  if (sideMeant(who) === undefined) return cast;
  const played = withoutSpares(table, cast);
  // A spare hero can still win the day, unless the GM has left them out of the fight.
  const counts = (one: Character): boolean =>
    !table.combat || played.includes(one) || table.records.get('combatant', one.id) !== undefined;
  return cast.filter((one) => counts(one) && (!one.profile.bystander || one.hasGivenUp));
}

/** Nobody waits for a ready character whom no player has picked, unless the table plays it. */
function withoutSpares(table: Situation, cast: Character[]): Character[] {
  if (!cast.some(({ id }) => table.playerOf(id) !== undefined)) return cast;
  return cast.filter(
    ({ id, profile }) => profile.auto || table.playerOf(id) || !table.records.get('control', id)?.open,
  );
}

function isSpotted({ table }: CueContext, one: Character, by: Who | undefined): boolean {
  const { ruleset, records } = table;
  if (isConcealed(records, one.id) || one.profile.disguise) return false;
  const there = new Situation(ruleset, records, sceneOfCharacter(records, one.id));
  const watchers = by && castOf(table, by).map(({ id }) => id);
  return onlookers(there, there.character(one.id)).some(({ id }) => watchers?.includes(id) ?? true);
}

type PersonalCue = Extract<Cue, { type: 'enters' | 'reaches' | 'has' | 'spotted' | 'condition' | 'hurt' | 'falls' }>;

function meets(outlook: CueContext, cue: PersonalCue, one: Character): boolean {
  const { table, moment } = outlook;
  const isThere = (): boolean => scenesOf(outlook).includes(sceneOfCharacter(table.records, one.id));
  switch (cue.type) {
    case 'enters':
      return isThere();
    case 'reaches': {
      const cells = [...(one.at ? [one.at] : []), ...(moment?.walked.get(one.id) ?? [])];
      return isThere() && !one.has(FOLLOWING) && cells.some((at) => isAt({ at, size: one.size }, cue.place));
    }
    case 'has':
      return countCarried(table, [one], cue.item) >= (cue.count ?? 1);
    case 'spotted':
      return isThere() && isSpotted(outlook, one, cue.by);
    case 'condition':
      return one.has(conditionCalled(table, one, cue.condition));
    case 'hurt':
      return one.hp < one.maxHp / 2;
    case 'falls':
      return one.isOut;
  }
}

/** With no GM, nobody could bring along one of the party who has no player. */
function waitedFor(table: Situation, who: Who): Character[] {
  const canCome = (one: Character): boolean =>
    !table.settings.solo || sideMeant(who) !== PARTY || table.playerOf(one.id) !== undefined;
  return withoutSpares(table, castOf(table, who)).filter(
    (one) => !table.isBeaten(one) && !one.has(FOLLOWING) && canCome(one),
  );
}

function whoMeets(outlook: CueContext, cue: PersonalCue): Character[] | false {
  const { table } = outlook;
  const { who = PARTY, all } = cue;
  // The whole party is waited for, even from another scene.
  const gathers = all && (cue.type === 'enters' || cue.type === 'reaches');
  const cast = gathers ? waitedFor(table, who) : castOf(table, who, scenesOf(outlook));
  const met = cast.filter((one) => meets(outlook, cue, one));
  return met.length > 0 && (!all || met.length === cast.length) && met;
}

function whoSlammed(outlook: CueContext, { place, from }: Extract<Cue, { type: 'slams' }>): Character[] | false {
  const { table, moment } = outlook;
  const met = (moment?.slams ?? []).flatMap(({ character, into }) => {
    const one = table.find(character);
    if (!one?.at || !scenesOf(outlook).includes(sceneOfCharacter(table.records, character))) return [];
    const { at, size } = one;
    return isAt({ at: into, size }, place) && (!from || isAt({ at, size }, from)) ? one : [];
  });
  return met.length > 0 && met;
}

function judge(outlook: CueContext, cue: Cue): Character[] | boolean {
  const { table, moment } = outlook;
  const { records, combat } = table;
  switch (cue.type) {
    case 'chooses':
      return false;
    case 'slams':
      return whoSlammed(outlook, cue);
    case 'opens':
      return cue.door === undefined
        ? records.get('object', cue.object ?? '')?.open === true
        : records.get('door', cue.door)?.state === 'open';
    case 'beaten': {
      const { who = PARTY } = cue;
      const isThere = sideMeant(who) === undefined || fighters(outlook, who).length > 0;
      return isThere && stillStanding(outlook, who).length === 0;
    }
    case 'fight':
      return combat !== undefined;
    case 'round':
      return cue.round === undefined ? (moment?.roundPassed ?? false) : (combat?.round ?? 0) >= cue.round;
    case 'counter': {
      const { count = 0, limit = Infinity } = records.get('note', cue.note) ?? {};
      return count >= (cue.count ?? limit);
    }
    case 'objective': {
      const outcome = records.get('note', cue.note)?.outcome;
      return cue.outcome === 'settled' ? outcome !== undefined : outcome === (cue.outcome ?? 'done');
    }
    case 'revealed':
      return records.get('note', cue.note)?.revealed ?? false;
    case 'fired': {
      const firedAt = records.get('trigger', cue.trigger)?.firedAt;
      return firedAt !== undefined && (storyOf(table).rounds ?? 0) - firedAt >= (cue.rounds ?? 0);
    }
    case 'talked':
      return records.get('talk', cue.talk)?.ended ?? false;
    default:
      return whoMeets(outlook, cue);
  }
}

/** Those who meet a cue, who may be nobody; undefined if it does not hold. */
export function whoMeetsCue(outlook: CueContext, cue: Cue): Character[] | undefined {
  const verdict = judge(outlook, cue);
  if (Boolean(verdict) === ('not' in cue && cue.not === true)) return undefined;
  return Array.isArray(verdict) ? verdict : [];
}

export function allHold(outlook: CueContext, cues: readonly Cue[] = []): boolean {
  return cues.every((cue) => whoMeetsCue(outlook, cue) !== undefined);
}
