// What the party should do next, for a player's hint and for a party that plays itself.
import type { Rect } from '../../../board/index.ts';
import { cellsOfObject } from '../../../engine/map/layout.ts';
import type { Character } from '../../../engine/ruleset/character.ts';
import type { Command } from '../../../engine/ruleset/description.ts';
import type { Situation } from '../../../engine/ruleset/situation.ts';
import { PARTY } from '../../../engine/state/kinds.ts';
import type { Cue } from '../../../engine/state/schemas/triggers.ts';
import { countCarried, rectOf } from '../../../engine/story/cast.ts';
import { stillStanding } from '../../../engine/story/cues.ts';
import { objectsHolding } from '../../../engine/story/faults.ts';
import { armedIn, type Card, canBeTaken, cardIn, deedsFor, isTaken, talksFor } from '../../../engine/story/offered.ts';
import { isInEarshot } from '../../../engine/story/player-commands.ts';

export interface Errand {
  aim: 'choose' | 'reach' | 'open' | 'take' | 'talk' | 'beat' | 'wait';
  /** Given only if it can be sent from where the actor stands. */
  command?: Command;
  place?: Rect;
  /** Of the place, if it is not the actor's. */
  scene?: string;
  door?: string;
  object?: string;
  pile?: string;
  characters?: string[];
}

export type NextStep = Errand & { hint: string };

function toward(characters: readonly Character[]): Pick<Errand, 'place' | 'characters'> {
  const at = characters[0]?.at;
  return { characters: characters.map(({ id }) => id), place: at && rectOf(at) };
}

function atThing({ records }: Situation, { door, object }: Pick<Errand, 'door' | 'object'>): Partial<Errand> {
  const thing = records.get('object', object ?? '') ?? { door };
  const [cell] = cellsOfObject(records, thing);
  return { object, door: thing.door, place: cell && rectOf(cell) };
}

export function fetching(table: Situation, item: string): Partial<Errand> {
  const object = objectsHolding(table, item).find((id) => table.isHere(table.object(id)));
  if (object !== undefined) return atThing(table, { object });
  for (const [pile, lying] of table.records.all('pile'))
    if (table.isHere(lying) && lying.things.some(({ id }) => id === item))
      return { pile, place: lying.at && rectOf(lying.at) };
  return toward(table.present().filter((one) => one.side !== PARTY && countCarried(table, [one], item) > 0));
}

function talking(table: Situation, actor: Character, id: string): Errand {
  const speaker = table.find(table.records.get('talk', id)?.speaker ?? '');
  if (!speaker) return { aim: 'wait' };
  const can = talksFor(table, actor).some((one) => one.id === id) && isInEarshot(table, actor, speaker);
  const command = can ? { type: 'talk', actor: actor.id, target: speaker.id } : undefined;
  return { aim: 'talk', command, ...toward([speaker]) };
}

function errandFor(table: Situation, actor: Character, id: string, when: Cue): Errand {
  if ('not' in when && when.not) return { aim: 'wait' };
  switch (when.type) {
    case 'reaches':
    case 'chooses': {
      const deed = deedsFor(table, actor).find((one) => one.id === id)?.label;
      const command = deed === undefined ? undefined : { type: 'deed', actor: actor.id, deed };
      return { aim: command ? 'choose' : 'reach', command, place: when.place && rectOf(when.place) };
    }
    case 'fired': {
      const { scene, when: cue } = table.records.get('trigger', when.trigger) ?? {};
      const place = scene !== table.sceneId && cue && 'place' in cue ? cue.place : undefined;
      return place ? { aim: 'reach', place: rectOf(place), scene } : { aim: 'wait' };
    }
    case 'opens':
      return { aim: 'open', ...atThing(table, when) };
    case 'has':
      return { aim: 'take', ...fetching(table, when.item) };
    case 'talked':
      return talking(table, actor, when.talk);
    case 'beaten':
    case 'falls':
    case 'hurt':
      return { aim: 'beat', ...toward(stillStanding({ table, scene: table.sceneId }, when.who ?? PARTY)) };
    default:
      return { aim: 'wait' };
  }
}

function answering(table: Situation, actor: Character, card: Card): NextStep {
  const id = card.talk.open.card;
  const choice = card.choices.find((one) => canBeTaken(table, card, one) && !isTaken(card.talk, one));
  const command = choice
    ? { type: 'choose', actor: actor.id, choice: choice.text, card: id }
    : { type: 'close-talk', card: id };
  return { hint: card.step.says, aim: 'choose', command };
}

/** Best first. `table` is of the actor's scene. It reads the GM's secrets, so no more than `hint` is for a seat. */
export function nextSteps(table: Situation, actor: Character): NextStep[] {
  const card = cardIn(table, table.sceneId);
  if (card) return [answering(table, actor, card)];
  return armedIn(table, table.sceneId, ({ hint }) => hint).map(([id, { hint = '', when }]) => ({
    hint,
    ...errandFor(table, actor, id, when),
  }));
}
