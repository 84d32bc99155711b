// NS-30: a hold is a pair of conditions, each of which names the other's bearer.
import { bodyReaches } from '../../../board/index.ts';
import {
  addEffect,
  boardOf,
  bodyOf,
  counters,
  type Effect,
  FLED,
  field,
  type Outcome,
  performAttack,
  preventedBy,
  refuse,
  removeEffect,
  requireInView,
  requireRange,
  sourceOf,
  type Text,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { openingsIn } from './afflictions.ts';
import { techniques } from './arsenal.ts';
import { HELD, HOLDING } from './conditions.ts';
import { blocks } from './reactions.ts';
import { spendStamina } from './stamina.ts';
import { rollAction } from './strike.ts';

const rule = 'NS-30';

/** Undefined for a hold that is nobody's, such as one that the GM put on. */
function holderOf(table: Situation, held: Warrior): Warrior | undefined {
  const holder = table.find(held.effect(HELD)?.by ?? '');
  return holder?.effect(HOLDING)?.by === held.id ? holder : undefined;
}

function captiveOf(table: Situation, holder: Warrior): Warrior | undefined {
  const held = table.find(holder.effect(HOLDING)?.by ?? '');
  return held?.effect(HELD)?.by === holder.id ? held : undefined;
}

function endHold(play: Play, holder: Warrior | undefined, held: Warrior, said: Text): void {
  if (holder) removeEffect(play, holder, HOLDING, 'silent');
  removeEffect(play, held, HELD, 'silent');
  play.tell(said, { rule });
}

/** An Action Roll against the other's Reaction Roll. */
function contest(play: Play, actor: Warrior, other: Warrior, [won, lost]: [string, string]): Outcome {
  const roll = rollAction(play, actor, openingsIn(play, actor, other, true), rule);
  const success = !blocks(play, actor, other, roll.total);
  roll.judge({ success, verdict: success ? won : lost });
  return { total: roll.total, success };
}

function againstGm(play: Play, actor: Warrior): Outcome {
  const roll = rollAction(play, actor, [], rule);
  const against = play.roll('gm', 'The hold', '1d6', [], { rule, open: true, concerning: [actor] }).total;
  const success = roll.total > against;
  roll.judge({ success, verdict: success ? 'free' : 'still held', against, of: 'open' });
  return { total: roll.total, success };
}

/** Whoever flees leaves the map, and a door or a barrier can come between two who stand side by side. */
function areParted(play: Play, holder: Warrior, held: Warrior): boolean {
  if (!play.isHere(held.token) || held.has(FLED)) return true;
  const [from, to] = [bodyOf(play, holder), bodyOf(play, held)];
  return from !== undefined && to !== undefined && !bodyReaches(boardOf(play.records, play.sceneId), from, to, 1);
}

/** A hold ends when its holder cannot act or gives up, or the two are parted. */
export function keepHold(play: Play, warrior: Warrior): void {
  const by = warrior.effect(HELD)?.by;
  if (by !== undefined && !play.find(by)) endHold(play, undefined, warrior, words`${warrior} is no longer held.`);
  if (warrior.effect(HOLDING)?.by === undefined) return;
  const held = captiveOf(play, warrior);
  if (!held) {
    removeEffect(play, warrior, HOLDING, 'silent');
    return;
  }
  if (areParted(play, warrior, held) || play.isBeaten(warrior) || preventedBy(play, warrior, 'acting'))
    endHold(play, warrior, held, words`${held} is no longer held.`);
}

/** The GM has taken the holder's half off. */
export function loseGrip(play: Play, holder: Warrior, { name, by = '' }: Effect): void {
  const held = name === HOLDING ? play.find(by) : undefined;
  if (held?.effect(HELD)?.by === holder.id) removeEffect(play, held, HELD);
}

export const grab = action({
  type: 'grab',
  summary: 'Grabs somebody within reach for 1 Stamina. A hit does no damage, and neither moves until the hold ends.',
  by: 'actor',
  fields: { actor: field.character, target: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    const target = play.character(command.target);
    if (target === actor) refuse(rule, 'A grab needs somebody else as its target.');
    requireInView(play, actor, target);
    if (actor.has(HOLDING)) refuse(rule, `${actor.name} has hold of somebody already.`);
    if (target.has(HELD)) refuse(rule, `${target.name} is held already.`);
    spendStamina(play, actor);
    requireRange(play, actor, target, 'melee', 'C-10');

    play.title(words`${actor} grabs at ${target}`, rule);
    const { outcome } = performAttack(play, sourceOf(actor, 'unarmed', {}, rule), [target], () => {
      const { total, success } = contest(play, actor, target, ['a hold', 'blocked']);
      return { outcome: { total, success: success && !counters(play, techniques, actor, target) }, affected: [] };
    });
    if (outcome.success) {
      play.befall(target, HELD);
      addEffect(play, target, { name: HELD, by: actor.id }, 'silent');
      addEffect(play, actor, { name: HOLDING, by: target.id }, 'silent');
      play.tell(words`${actor} holds ${target}.`, { rule, row: target });
    }
    return outcome;
  },
});

export const struggle = action({
  type: 'struggle',
  summary: "Breaks a hold for 1 Stamina, if an Action Roll beats the holder's Reaction Roll.",
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    if (!actor.has(HELD)) refuse(rule, `${actor.name} is not held.`);
    spendStamina(play, actor);
    play.title(words`${actor} struggles`, rule);
    const holder = play.find(actor.effect(HELD)?.by ?? '');
    const outcome = holder ? contest(play, actor, holder, ['free', 'still held']) : againstGm(play, actor);
    if (outcome.success) endHold(play, holderOf(play, actor), actor, words`${actor} breaks free.`);
    return outcome;
  },
});

export const release = action({
  type: 'release',
  summary: 'Lets go of whoever the actor holds. It costs nothing, and needs no turn.',
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.character(command.actor);
    if (!actor.has(HOLDING)) refuse(rule, `${actor.name} is holding nobody.`);
    const held = captiveOf(play, actor);
    if (held) endHold(play, actor, held, words`${actor} lets go of ${held}.`);
    else removeEffect(play, actor, HOLDING);
  },
});
