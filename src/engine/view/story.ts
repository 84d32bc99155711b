// Players are shown the step that a talk is at and the deeds at hand: never a trigger, nor where a choice leads.

import { canMoveOn } from '../autoplay/commands.ts';
import { soloOf } from '../autoplay/party.ts';
import { lookup } from '../base/json.ts';
import { sees } from '../perception/sees.ts';
import type { Viewer } from '../perception/viewer.ts';
import { Situation } from '../ruleset/situation.ts';
import type { TalkChoice } from '../state/schemas/talks.ts';
import { storyOf } from '../story/cues.ts';
import { guidanceFor } from '../story/guidance.ts';
import {
  armedIn,
  type Card,
  canLeave,
  cardIn,
  deedsFor,
  deedsIn,
  isTaken,
  lackedFor,
  talksFor,
} from '../story/offered.ts';
import { amountText } from '../story/player-commands.ts';
import type { Collection, Single } from './part.ts';
import type { CardView, ChoiceView, Collections, Singles, StoryView } from './types.ts';

function showChoice(table: Situation, { gm }: Viewer, card: Card, choice: TalkChoice): ChoiceView {
  const { text, check, needs, price } = choice;
  const own = check && lookup(table.ruleset.checks, check.skill);
  const showsDc = gm || table.settings.showOdds;
  return {
    text,
    check: own && (own.opposed || !showsDc ? own.label : `${own.label} ${check.dc ?? 0}`),
    needs: needs && amountText(table, needs),
    price: price && amountText(table, price),
    lacking: lackedFor(table, card, choice) && true,
    taken: isTaken(card.talk, choice) || undefined,
  };
}

function showCard(table: Situation, viewer: Viewer, card: Card): CardView {
  const { talk, step, speaker, choices } = card;
  return {
    id: talk.open.card,
    speaker: speaker !== undefined && sees(table.records, viewer, speaker) ? speaker : undefined,
    says: talk.open.says ?? step.says,
    choices: choices.map((choice) => showChoice(table, viewer, card, choice)),
    canLeave: canLeave(table, card),
  };
}

function ifAny(texts: string[]): string[] | undefined {
  return texts.length > 0 ? [...new Set(texts)] : undefined;
}

export const story: Single<StoryView> = {
  // A cue can turn on nearly anything.
  kinds: [
    'settings',
    'story',
    'trigger',
    'talk',
    'note',
    'profile',
    'sheet',
    'vitals',
    'token',
    'door',
    'object',
    'combat',
    'light',
    'wall',
    'feature',
    'terrain',
    'explored',
    'fog',
    'exit',
    'pile',
    'solo',
  ],
  followsSight: true,
  show(table, viewer) {
    const { records } = table;
    const { ending, off, tips = [] } = storyOf(table);
    const whole = { ending, off: viewer.gm ? off : undefined };
    if (records.all('trigger').size === 0 && records.all('talk').size === 0) return whole;
    const card = cardIn(table, viewer.scene);
    // A client asks for a character's offers again only when its view changes, so what is offered must show here.
    const there = new Situation(table.ruleset, records, viewer.scene);
    const own = viewer.gm ? [] : there.present().filter(({ id }) => table.playerOf(id) === viewer.seat);
    const deeds = [...deedsIn(table, viewer.scene), ...own.flatMap((one) => deedsFor(there, one))];
    const hinted = armedIn(table, viewer.scene, ({ hint }) => hint).map(([, trigger]) => trigger);
    const { goals, hints } = guidanceFor(there, viewer, hinted);
    return {
      ...whole,
      card: card && showCard(table, viewer, card),
      deeds: ifAny(deeds.map(({ label }) => label)),
      speakers: ifAny(own.flatMap((one) => talksFor(there, one).map(({ speaker }) => speaker.id))),
      tips: ifAny(tips.flatMap(({ text, scene }) => (scene === viewer.scene ? text : []))),
      hints: ifAny([...hinted.map(({ hint }) => `${hint}`), ...hints]),
      goals: goals.length > 0 ? goals : undefined,
    };
  },
};

export const triggers: Collection<Collections['triggers']> = {
  kind: 'trigger',
  show: ({ records }, { gm }, id) => (gm ? records.get('trigger', id) : undefined),
};

export const talks: Collection<Collections['talks']> = {
  kind: 'talk',
  show: ({ records }, { gm }, id) => (gm ? records.get('talk', id) : undefined),
};

export const solo: Single<Singles['solo']> = {
  kinds: ['solo', 'story', 'combat', 'trigger'],
  show(table) {
    if (!table.settings.solo) return undefined;
    // Until the end, "seen" would tell of watchers whom the party has not seen.
    return { canMoveOn: canMoveOn(table), summary: storyOf(table).ending && soloOf(table).feats };
  },
};
