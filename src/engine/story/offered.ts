// What the story holds out to players just now: deeds, talks to begin, and the choices of the open card.
import { type Body, cellsOfBody } from '../../board/index.ts';
import { lookup } from '../base/json.ts';
import { inOrder } from '../base/order.ts';
import { isConcealed } from '../perception/sees.ts';
import { isAwareOf } from '../rules/sneaking/hiding.ts';
import { reachesAny } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isFreeToAct } from '../ruleset/traits.ts';
import type { Records } from '../state/records.ts';
import type { Amount, OpenTalk, Talk, TalkChoice, TalkStep } from '../state/schemas/talks.ts';
import type { Place, Trigger } from '../state/schemas/triggers.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { countCarried, isAt, isHero } from './cast.ts';
import { allHold, isRunning, isWatching } from './cues.ts';

export interface Deed {
  id: string;
  label: string;
  trigger: Trigger;
}

/** The triggers that could fire in a scene, but for their `when`. */
export function armedIn(table: Situation, scene: SceneId, wanted: (trigger: Trigger) => unknown): [string, Trigger][] {
  if (!isRunning(table)) return [];
  return inOrder(table.records.all('trigger')).filter(([, trigger]) => {
    if (trigger.state || !wanted(trigger) || (trigger.scene ?? scene) !== scene) return false;
    return isWatching(table, trigger) && allHold({ table, scene: trigger.scene }, trigger.if);
  });
}

function labelOf({ when }: Trigger): string | undefined {
  return 'label' in when ? when.label : undefined;
}

/** In a place, or next to it with no wall between. */
function isBeside({ records }: Situation, sceneId: SceneId, body: Body, place: Place): boolean {
  if (!isAt(body, place, 1)) return false;
  const around = cellsOfBody({ at: [body.at[0] - 1, body.at[1] - 1], size: (body.size ?? 1) + 2 });
  return (
    isAt(body, place) ||
    reachesAny(
      { records, sceneId },
      body,
      around.filter((at) => isAt({ at }, place)),
    )
  );
}

/** With no `actor`, those that anybody in the scene can do from where they are. */
export function deedsIn(table: Situation, scene: SceneId, actor?: Character): Deed[] {
  const isMapped = actor ? actor.at !== undefined : table.records.get('scene', scene ?? '')?.map !== undefined;
  const isAtHand = ({ when }: Trigger): boolean => {
    if (!isMapped) return true;
    if (when.type !== 'chooses') return false;
    return (
      !when.place || (actor?.at !== undefined && isBeside(table, scene, { at: actor.at, size: actor.size }, when.place))
    );
  };
  const deeds = armedIn(table, scene, (trigger) => labelOf(trigger) && isAtHand(trigger)).map(([id, trigger]) => ({
    id,
    label: `${labelOf(trigger)}`,
    trigger,
  }));
  return deeds.filter((deed, index) => deeds.findIndex(({ label }) => label === deed.label) === index);
}

export function deedsFor(table: Situation, actor: Character): Deed[] {
  return isHero(table, actor) ? deedsIn(table, sceneOfCharacter(table.records, actor.id), actor) : [];
}

/** For each speaker whom the actor could address, the first talk that they offer. */
export function talksFor(table: Situation, actor: Character): { id: string; talk: Talk; speaker: Character }[] {
  if (!isRunning(table) || !isHero(table, actor)) return [];
  const talks = inOrder(table.records.all('talk')).flatMap(([id, talk]) => {
    const speaker = talk.offered ? table.find(talk.speaker ?? '') : undefined;
    if (!speaker || speaker === actor || speaker.isOut || !isAwareOf(table, actor, speaker)) return [];
    return allHold({ table, scene: table.sceneId }, talk.if) ? { id, talk, speaker } : [];
  });
  return talks.filter((one, index) => talks.findIndex(({ speaker }) => speaker === one.speaker) === index);
}

/** Every open talk, the earliest first. */
export function openTalks(records: Records): [string, OpenTalk][] {
  const open = [...records.all('talk')].filter((entry): entry is [string, OpenTalk] => entry[1].open !== undefined);
  return open.sort(([, a], [, b]) => a.open.order - b.open.order);
}

/** Whether a talk is open where the party is. One may also be waiting on a floor that it has left. */
export function isTalking(records: Records): boolean {
  return openTalks(records).some(([, { open }]) => occupiedScenes(records).includes(open.scene));
}

/** A talk at the step that it has come to. */
export interface Card {
  id: string;
  talk: OpenTalk;
  step: TalkStep;
  speaker: string | undefined;
  /** Those of the step's that players are shown. */
  choices: TalkChoice[];
  heroes: Character[];
}

export function isTaken({ taken, open }: OpenTalk, { text }: TalkChoice): boolean {
  return lookup(taken, open.step)?.includes(text) ?? false;
}

/** Whoever an opposed check is rolled against must be there to roll. */
function canBeRolled(table: Situation, { check }: TalkChoice, speaker: string | undefined): boolean {
  if (!check || !lookup(table.ruleset.checks, check.skill)?.opposed) return true;
  const opponent = table.find(check.against ?? speaker ?? '');
  return opponent !== undefined && !opponent.isOut && !isConcealed(table.records, opponent.id);
}

/** The talk that is on the table in a scene. Any others wait behind it. */
export function cardIn(table: Situation, scene: SceneId): Card | undefined {
  const [id, talk] = openTalks(table.records).find(([, { open }]) => open.scene === scene) ?? [];
  const step = talk && lookup(talk.steps, talk.open.step);
  if (id === undefined || !step) return undefined;
  const speaker = step.speaker ?? talk.speaker;
  const choices = (step.choices ?? []).filter((choice) => {
    const isOnce = !choice.again && (choice.check || choice.price || choice.then?.length);
    if (isOnce && isTaken(talk, choice)) return false;
    return canBeRolled(table, choice, speaker) && allHold({ table, scene }, choice.if);
  });
  const heroes = table
    .everyone()
    .filter((one) => isHero(table, one) && sceneOfCharacter(table.records, one.id) === scene && !one.profile.gmOnly);
  return { id, talk, step, speaker, choices, heroes };
}

/** What a choice needs or costs, if the party has not got it. */
export function lackedFor(table: Situation, { heroes }: Card, { needs, price }: TalkChoice): Amount | undefined {
  return [needs, price].find((amount) => amount && countCarried(table, heroes, amount.item) < (amount.count ?? 1));
}

/** With no GM, nobody could answer for a hero who has no player. */
function canTryCheck(table: Situation, hero: Character): boolean {
  if (table.settings.solo && table.playerOf(hero.id) === undefined) return false;
  return isFreeToAct(table, hero);
}

export function canBeTaken(table: Situation, card: Card, choice: TalkChoice): boolean {
  return !lackedFor(table, card, choice) && (!choice.check || card.heroes.some((hero) => canTryCheck(table, hero)));
}

/** A talk that was thrust on the players must be answered, as long as there is something new to say. */
export function canLeave(table: Situation, card: Card): boolean {
  const isNew = (choice: TalkChoice): boolean => canBeTaken(table, card, choice) && !isTaken(card.talk, choice);
  return card.talk.open.chosen === true || !card.choices.some(isNew);
}
