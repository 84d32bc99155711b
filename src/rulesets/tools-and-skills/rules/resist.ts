// TS-17, TS-28, TS-29: shaking off a stun or a seal.
import {
  bonusesTo,
  type Effect,
  field,
  findCondition,
  lookup,
  type Modifier,
  refuse,
  removeEffect,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { bestOf, type StatName, statBonus } from '../sheet.ts';
import { endStun, isStun, stunOf, UNROLLED } from './stun.ts';

interface Hold {
  rule: string;
  noun: string;
  stats: readonly StatName[];
}

const STUN: Hold = { rule: 'TS-17', noun: 'stun', stats: ['str', 'dex', 'wis'] };
const SEAL = { rule: 'TS-29', stats: ['con', 'wis', 'cha'] } as const;

const HOLDS: Record<string, Hold> = {
  'stun-physical': STUN,
  'stun-neural': { ...STUN, stats: ['con', 'str', 'cha'] },
  'stun-mental': { ...STUN, rule: 'TS-28', stats: ['int', 'wis', 'cha'] },
  'seal-elemental': { ...SEAL, noun: 'elemental seal' },
  'seal-chakra': { ...SEAL, noun: 'chakra seal' },
};

export function isResisted(name: string): boolean {
  return Object.hasOwn(HOLDS, name);
}

export function holdOf({ name }: Effect): Hold {
  return lookup(HOLDS, name) ?? STUN;
}

/** What a character can try to resist: a stun first, then each seal. */
export function holdsOn(ninja: Ninja): Effect[] {
  const stun = stunOf(ninja);
  const seals = ninja.effects.filter(({ name }) => isResisted(name) && !isStun(name));
  return stun ? [stun, ...seals] : seals;
}

/** The attack's total, less 1 for each turn under it after the first. */
export function resistNumber({ save }: Effect): number {
  return (save?.against ?? UNROLLED) - Math.max(0, (save?.turns ?? 0) - 1);
}

export function resistModifiers(table: Situation, ninja: Ninja, effect: Effect): Modifier[] {
  const stat = bestOf(ninja.sheet, holdOf(effect).stats);
  return [statBonus(ninja.sheet, stat), ...bonusesTo(table, ninja, 'resist')];
}

/** Counts a turn begun under a stun or a seal. */
export function wearOff(ninja: Ninja, held: Effect): void {
  const worn = { ...held, save: { ...held.save, turns: (held.save?.turns ?? 0) + 1 } };
  ninja.setVitals({ effects: ninja.effects.map((effect) => (effect.name === held.name ? worn : effect)) });
}

export function hasTried({ tally }: Ninja, { name }: Effect): boolean {
  return Boolean(isStun(name) ? tally.resisted : tally.sealsTried?.includes(name));
}

/** With no name, the first that is still to be tried this turn. */
function chooseHold(play: Play, actor: Ninja, typed: string | undefined): Effect {
  const holds = holdsOn(actor);
  if (typed === undefined) {
    const first = holds.find((effect) => !hasTried(actor, effect)) ?? holds[0];
    return first ?? refuse('TS-17', `${actor.name} is not stunned or sealed.`);
  }
  const effect = actor.effect(findCondition(play, typed)?.id ?? typed);
  return effect && isResisted(effect.name) ? effect : refuse('TS-17', `${actor.name} has no stun or seal "${typed}".`);
}

export const resist = action({
  type: 'resist',
  summary: 'Tries to shake off a stun or a seal, which `condition` may name. One try a turn for each, and no action.',
  by: 'actor',
  fields: { actor: field.character, condition: field.name.optional() },
  run(play, command) {
    const actor = play.character(command.actor);
    const effect = chooseHold(play, actor, command.condition);
    const { rule, noun } = holdOf(effect);
    const stunned = isStun(effect.name);
    play.require(!actor.isOut, 'C-2', `${actor.name} is ${actor.has('dead') ? 'dead' : 'down'}.`);
    play.requireTurn(actor);
    if (play.countsActions) {
      play.require(!hasTried(actor, effect), rule, `${actor.name} has already tried to resist this turn.`);
      actor.mark(stunned ? { resisted: true } : { sealsTried: [...(actor.tally.sealsTried ?? []), effect.name] });
    }
    play.title(words`${actor} resists the ${noun}`, rule);
    const roll = play.roll(actor, 'Resist', '1d20', resistModifiers(play, actor, effect), { rule });
    const against = resistNumber(effect);
    const success = roll.total >= against;
    const verdict = success ? 'breaks free' : `still ${stunned ? 'stunned' : 'sealed'}`;
    roll.judge({ success, verdict, against, of: 'open' });
    if (success && stunned) endStun(play, actor, effect);
    else if (success) removeEffect(play, actor, effect.name, { rule });
    return { total: roll.total, success };
  },
});
