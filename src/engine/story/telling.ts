// Triggers fire and talks move on. Each can set off the other, so they are kept together.
import { lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { nameOf } from '../base/names.ts';
import { invalid, Refusal } from '../base/refusal.ts';
import { sees } from '../perception/sees.ts';
import { sideViewer } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import { ONLY, PARTY } from '../state/kinds.ts';
import type { Talk, TalkResult } from '../state/schemas/talks.ts';
import type { Consequence, Ending, Trigger } from '../state/schemas/triggers.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import { partyScene, type SceneId } from '../state/whereabouts.ts';
import { endCombat, settle } from '../turns/turns.ts';
import { actOnTable } from './consequences.ts';
import { storyOf } from './cues.ts';
import { armedIn, cardIn, openTalks } from './offered.ts';

/** These give nothing away unless they say something, so a player can still take back what set them off. */
const UNSEEN: readonly Consequence['type'][] = ['tell', 'step', 'settle', 'fire'];

/** These take the card away before what is on it can be read. */
const ENDS_TALK: readonly Consequence['type'][] = ['close-talk', 'go', 'win', 'lose'];

const firings = new WeakMap<Play, number>();
const eventful = new WeakSet<Play>();

export function triggerAt({ records }: Play, id: string): Trigger {
  return records.get('trigger', id) ?? invalid(`There is no trigger "${id}".`);
}

export function talkAt({ records }: Play, id: string): Talk {
  return records.get('talk', id) ?? invalid(`There is no talk "${id}".`);
}

export function closeTalk({ records }: Play, id: string): void {
  records.update('talk', id, { open: undefined, ended: true });
}

export function endMission(play: Play, ending: Ending): void {
  if (play.combat) endCombat(play);
  for (const [id] of openTalks(play.records)) closeTalk(play, id);
  play.records.put('story', ONLY, { ...storyOf(play), ending });
  play.forAllScenes(() => {
    play.title(`The mission is ${ending.outcome}.`);
    if (ending.text) play.tell(ending.text);
  });
}

function act(play: Play, what: Consequence, them: readonly Character[], everywhere: boolean): void {
  if (what.type === 'talk') {
    if (!talkAt(play, what.talk).open) openTalk(play, what.talk, them);
  } else if (what.type === 'close-talk') {
    const card = cardIn(play, play.sceneId);
    if (card) closeTalk(play, card.id);
  } else if (what.type === 'fire') {
    if (triggerAt(play, what.trigger).state !== 'spent') fire(play, what.trigger, them);
  } else if (what.type === 'win' || what.type === 'lose') {
    if (!storyOf(play).ending)
      endMission(play, { outcome: what.type === 'win' ? 'won' : 'lost', text: what.text ?? '' });
  } else actOnTable(play, what, them, everywhere);
}

/** One that fails is skipped: to refuse the command would stop the game, and give the trigger away. */
export function carryOut(
  play: Play,
  all: readonly Consequence[] = [],
  them: readonly Character[],
  everywhere = false,
): void {
  for (const what of all) {
    const { irrevocable, remarks } = play;
    const told = remarks.length;
    try {
      play.asGm(() => play.within(play.sceneId, () => act(play, what, them, everywhere)));
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || thrown.reason.code === 'dice') throw thrown;
      play.tell(`Skipped: ${thrown.reason.message}`, { to: 'gm' });
    }
    const isHeard = remarks.slice(told).some(({ to }) => to !== 'gm');
    play.irrevocable ||= irrevocable || isHeard || !UNSEEN.includes(what.type);
  }
  settle(play);
}

function hintsIn(play: Play): string[] {
  return armedIn(play, play.sceneId, ({ hint }) => hint).map(([id]) => id);
}

/** A trigger with no scene of its own acts where it was set off, unless no player is there to see it. */
function sceneToAnswerIn({ records, sceneId }: Play, [first]: readonly Character[]): SceneId {
  const scenes = [...(first ? [sceneOfCharacter(records, first.id)] : []), sceneId];
  return scenes.find((scene) => occupiedScenes(records).includes(scene)) ?? partyScene(records);
}

export function fire(play: Play, id: string, them: readonly Character[]): void {
  const { records } = play;
  const trigger = triggerAt(play, id);
  const name = nameOf(id, trigger);
  const count = firingsIn(play) + 1;
  firings.set(play, count);
  if (count > LIMITS.firings) {
    if (count > LIMITS.firings + 1) return;
    records.update('trigger', id, { off: true, state: 'spent' });
    const why = `Triggers have set each other off ${LIMITS.firings} times in one command, which is the limit.`;
    play.tell(`${why} ${name} is switched off.`, { to: 'gm' });
    return;
  }
  const hinted = play.irrevocable || play.byGm ? undefined : hintsIn(play);
  records.update('trigger', id, { state: trigger.repeats ? 'resting' : 'spent', firedAt: storyOf(play).rounds ?? 0 });
  if (!trigger.repeats || trigger.then.some(({ type }) => type !== 'step')) eventful.add(play);
  play.tell(`Trigger: ${name}`, { kind: 'why', to: 'gm' });
  const { scene, then } = trigger;
  play.within(scene ?? sceneToAnswerIn(play, them), () => carryOut(play, then, them, scene === undefined));
  // A new hint is something found out, though nothing was said.
  if (hinted) play.irrevocable ||= hintsIn(play).some((hint) => !hinted.includes(hint));
}

/** Whether a trigger has fired that is more than the tick of a clock. */
export function isEventful(play: Play): boolean {
  return eventful.has(play);
}

export function firingsIn(play: Play): number {
  return firings.get(play) ?? 0;
}

/** A line that names somebody unseen would be told to nobody, so an unseen speaker goes unnamed. */
function speak(play: Play, id: string | undefined, says: string, isOnCard: boolean): void {
  const speaker = id !== undefined && sees(play.records, sideViewer(PARTY, play.sceneId), id) && play.find(id);
  play.irrevocable = true;
  play.tell(speaker ? words`${speaker}: ${says}` : says, { kind: isOnCard ? undefined : 'story' });
}

function goToStep(play: Play, id: string, at: string, them: readonly Character[], answer?: string): void {
  const { open, taken, steps, speaker } = talkAt(play, id);
  const step = lookup(steps, at);
  if (!open) return;
  if (!step) {
    closeTalk(play, id);
    return;
  }
  const before = lookup(taken, at);
  // On a phone the card is all that can be read, so it carries the answer, and does not greet anybody twice.
  const says = answer && !before ? `${answer}\n\n${step.says}` : answer;
  play.records.update('talk', id, {
    open: { ...open, step: at, card: play.newId(), says },
    taken: { ...taken, [at]: before ?? [] },
  });
  if (!before) {
    speak(play, step.speaker ?? speaker, step.says, !step.then?.some(({ type }) => ENDS_TALK.includes(type)));
    carryOut(play, step.then, them);
  }
}

export function openTalk(play: Play, id: string, them: readonly Character[], chosen?: true): void {
  const { start } = talkAt(play, id);
  const order = (openTalks(play.records).at(-1)?.[1].open.order ?? 0) + 1;
  play.records.update('talk', id, { open: { step: start, card: '', scene: play.sceneId, order, chosen } });
  goToStep(play, id, start, them);
}

/** Carries a talk on from a choice. */
export function followChoice(
  play: Play,
  id: string,
  speaker: string | undefined,
  result: TalkResult,
  actor: Character,
): void {
  const scene = play.sceneId;
  const goesOn = result.goto !== undefined && !result.then?.some(({ type }) => ENDS_TALK.includes(type));
  if (result.says) speak(play, speaker, result.says, goesOn);
  if (result.goto === undefined) closeTalk(play, id);
  carryOut(play, result.then, [actor]);
  if (result.goto !== undefined && play.sceneId === scene) goToStep(play, id, result.goto, [actor], result.says);
}
