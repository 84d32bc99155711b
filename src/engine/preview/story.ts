// The story as previews, odds and offers may know it.
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { hasTriggers, storyOf } from '../story/cues.ts';
import { canLeave, cardIn, deedsFor, talksFor } from '../story/offered.ts';

/** Leaves in `known` only the open card and what is held out to the actor just now, and nothing of what would come of it. */
export function veilStory(truth: Situation, known: Records, actor: Character | undefined): void {
  const { records } = truth;
  if (records.all('trigger').size === 0 && records.all('talk').size === 0) return;
  for (const kind of ['trigger', 'talk'] as const) for (const id of records.all(kind).keys()) known.remove(kind, id);
  // With no GM, that there are any decides whether the party may move on, which the view tells too.
  const veiled = truth.settings.solo && hasTriggers(truth);
  known.put('story', ONLY, { ending: storyOf(truth).ending, veiled });
  for (const [order, { id, label }] of (actor ? deedsFor(truth, actor) : []).entries())
    known.put('trigger', id, { when: { type: 'chooses', label }, then: [], order });
  for (const [order, { id, speaker }] of (actor ? talksFor(truth, actor) : []).entries())
    known.put('talk', id, { speaker: speaker.id, offered: true, start: '', steps: {}, order });
  const card = cardIn(truth, truth.sceneId);
  if (!card) return;
  // What has been said before is left out, so whether it may be left is settled here.
  const open = { ...card.talk.open, chosen: canLeave(truth, card) };
  const choices = card.choices.map(({ text, check, needs, price }) => ({ text, check, needs, price }));
  const steps = { [open.step]: { says: card.step.says, choices } };
  known.put('talk', card.id, { speaker: card.speaker, start: open.step, steps, open, order: -1 });
}
