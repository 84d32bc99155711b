// What players do in a story: deeds, and talks.
import { field } from '../base/fields.ts';
import { lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { forbid, invalid, invalidField, refuse } from '../base/refusal.ts';
import { thingNamed, thingText } from '../compendium/inventory.ts';
import { payToHandle } from '../rules/belongings.ts';
import { reveal } from '../rules/sneaking/hiding.ts';
import { distanceBetween } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { type Amount, choiceText, type TalkChoice } from '../state/schemas/talks.ts';
import { isHero } from './cast.ts';
import { runInner, takeAway } from './consequences.ts';
import { type Card, canLeave, cardIn, deedsFor, lackedFor, talksFor } from './offered.ts';
import { closeTalk, fire, followChoice, openTalk } from './telling.ts';

const rule = 'C-3';
const cardId = field.id.optional().describe("The `id` of the view's card. It is refused if the talk has moved on");

export function amountText(table: Situation, { item, count = 1 }: Amount): string {
  return thingText(thingNamed(table, item, count));
}

export function isInEarshot(table: Situation, actor: Character, speaker: Character): boolean {
  return (distanceBetween(table, actor, speaker) ?? 0) <= LIMITS.earshot;
}

/** Of two taps at once, the second finds that the card has changed, or that the first one's roll is held. */
function requireCard(play: Play, id: string | undefined): Card {
  const card = cardIn(play, play.sceneId);
  if (!card || (id ?? card.talk.open.card) !== card.talk.open.card) invalid('The talk has moved on.');
  return card;
}

function requireNoHeldChoice({ records }: Play): void {
  if ([...records.all('pending').values()].some(({ input }) => input.type === 'choose'))
    refuse(rule, 'Somebody has answered already, and their roll is waiting.');
}

/** S-6: a card with no speaker is narration, in which nobody is addressed. */
function speakUp(play: Play, actor: Character, speaker: string | undefined): void {
  const listener = play.find(speaker ?? '');
  if (!listener || listener.side === actor.side) return;
  reveal(play, actor, 'S-6');
  play.ruleset.hooks.spoke?.(play, actor);
}

function rollFor(play: Play, actor: Character, { speaker }: Card, { check }: TalkChoice): Outcome {
  const own = check && lookup(play.ruleset.checks, check.skill);
  if (!own) return {};
  const { dc, against = speaker } = check;
  const toward = against !== actor.id && play.find(against ?? '') ? against : undefined;
  const roll = (): Outcome =>
    play.asCalledRoll(() => runInner(play, { ...own.command({ dc, toward }), actor: actor.id }));
  // With odds off it is the GM's check, whose number players are not told.
  const { showOdds } = play.settings;
  const { total, success } = showOdds ? roll() : play.asGm(roll);
  if (success !== undefined) return { total, success };
  const reached = (total ?? 0) >= (dc ?? 0);
  play.lastRoll?.judge({
    success: reached,
    verdict: reached ? 'a success' : 'a failure',
    against: dc,
    of: showOdds ? 'open' : undefined,
  });
  return { total, success: reached };
}

export const playerStoryCommands = [
  action({
    type: 'deed',
    summary: 'Does one of the deeds that the scene offers, named by its label.',
    by: 'actor',
    fields: { actor: field.character, deed: field.name },
    run(play, command) {
      const actor = play.acting(command.actor);
      const deed = deedsFor(play, actor).find(({ label }) => label === command.deed);
      if (!deed) invalidField('deed', 'that cannot be done here now.');
      if (cardIn(play, play.sceneId)) refuse(rule, 'Finish the talk first.');
      payToHandle(play, actor);
      play.irrevocable = true;
      play.title(words`${actor}: ${deed.label}`);
      fire(play, deed.id, [actor]);
    },
  }),
  action({
    type: 'talk',
    summary: 'Begins the talk that `target` offers.',
    by: 'actor',
    fields: { actor: field.character, target: field.character },
    run(play, command) {
      const actor = play.acting(command.actor);
      const target = play.character(command.target);
      const offer = talksFor(play, actor).find(({ speaker }) => speaker === target);
      if (!offer) invalidField('target', `${target.name} has nothing to say.`);
      if (cardIn(play, play.sceneId)) refuse(rule, 'Finish the talk first.');
      play.require(isInEarshot(play, actor, target), rule, `Come within ${play.length(LIMITS.earshot)} to talk.`);
      payToHandle(play, actor);
      play.irrevocable = true;
      play.title(words`${actor} talks to ${target}`);
      speakUp(play, actor, target.id);
      openTalk(play, offer.id, [actor], true);
    },
  }),
  action({
    type: 'choose',
    summary: 'Takes a choice of the open talk, named by its text.',
    by: 'actor',
    fields: { actor: field.character, choice: choiceText, card: cardId },
    run(play, command) {
      const actor = play.character(command.actor);
      const card = requireCard(play, command.card);
      requireNoHeldChoice(play);
      if (!card.heroes.includes(actor)) invalidField('actor', `${actor.name} has no part in this talk.`);
      const choice = card.choices.find(({ text }) => text === command.choice);
      if (!choice) invalidField('choice', 'that is not on the card.');
      const lacked = lackedFor(play, card, choice);
      if (lacked) play.require(false, rule, `That needs ${amountText(play, lacked)}.`);
      play.irrevocable = true;
      play.tell(words`${actor}: ${choice.text}`, { kind: 'title' });
      speakUp(play, actor, card.speaker);
      if (choice.price) takeAway(play, [actor, ...card.heroes.filter((one) => one !== actor)], choice.price);
      const outcome = rollFor(play, actor, card, choice);
      const { taken, open } = card.talk;
      const here = new Set([...(lookup(taken, open.step) ?? []), choice.text]);
      play.records.update('talk', card.id, { taken: { ...taken, [open.step]: [...here] } });
      followChoice(play, card.id, card.speaker, outcome.success === false ? (choice.failure ?? {}) : choice, actor);
      return outcome;
    },
  }),
  action({
    type: 'close-talk',
    summary: 'Leaves the open talk, if it may be left. The GM can always close it.',
    by: 'anyone',
    fields: { card: cardId },
    run(play, command) {
      if (!play.byGm && !play.present().some((one) => isHero(play, one) && play.playerOf(one.id) === play.seat))
        forbid('You play nobody here.');
      const card = requireCard(play, command.card);
      requireNoHeldChoice(play);
      if (!play.byGm && !canLeave(play, card)) refuse(rule, 'This talk wants an answer.');
      play.irrevocable = true;
      closeTalk(play, card.id);
      play.within(play.sceneId, () => play.tell('The talk ends.'));
    },
  }),
];
