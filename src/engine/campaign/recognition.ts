// Who has recognised whom. It goes by the name that the observer is known by, so it holds when they come back.

import { sees } from '../perception/sees.ts';
import { playedSides, sideViewer } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Profile } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import type { Recognition } from '../state/schemas/campaign.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { missionNumber } from './chapters.ts';
import { seatsLearning } from './witnesses.ts';

type Somebody = Pick<Character, 'id' | 'name' | 'side' | 'profile'>;

/** Whether the journal lists them: not "Guard 2", nor a summons. It goes by looks, so a disguise holds. */
export function isNotable(profile: Profile): boolean {
  const isOpenlySummoned = profile.summoned && !profile.summoned.passesFor && !profile.disguise;
  return !isOpenlySummoned && !/ \d+$/.test(looksOf(profile).name);
}

function keyOf(observer: Somebody, hero: Somebody, how: Recognition['how']): string {
  return `${how}/${hero.name}/${looksOf(observer.profile).name}`;
}

/** Fame is rolled in secret, so only the GM knows of it. Of the rest, the hero's side knows if it sees the observer. */
export function noteRecognition(
  records: Records,
  observer: Somebody,
  hero: Somebody,
  { how, opinion }: Pick<Recognition, 'how' | 'opinion'>,
): void {
  if (!isNotable(observer.profile) || hero.profile.summoned || !playedSides(records).includes(hero.side)) return;
  const id = keyOf(observer, hero, how);
  const old = records.get('recognition', id);
  const scene = sceneOfCharacter(records, hero.id);
  const isSeen = how !== 'fame' && sees(records, sideViewer(hero.side, scene), observer.id);
  if (old && old.opinion === opinion && (old.side !== undefined || !isSeen)) return;
  records.put('recognition', id, {
    observer: looksOf(observer.profile).name,
    hero: hero.name,
    how,
    opinion,
    ...(isSeen && { side: hero.side, seats: seatsLearning(records, hero.side, scene) }),
    mission: old?.mission ?? missionNumber(records),
  });
}

/** What an observer has thought of a hero since an earlier mission. A disguised hero is not recognised. */
export function earlierOpinion(records: Records, observer: Somebody, hero: Somebody): Recognition['opinion'] {
  const known = records.get('recognition', keyOf(observer, hero, 'fame'));
  return known && known.mission < missionNumber(records) && !hero.profile.disguise ? known.opinion : undefined;
}
