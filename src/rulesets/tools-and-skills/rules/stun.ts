import { type Effect, removeEffect, words } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';

const MENTAL = 'stun-mental';
const STUNS = ['stun-physical', 'stun-neural', MENTAL];

/** The numbers of a stun, a seal or a hiding that no roll made. */
export const UNROLLED = 10;

export function isStun(name: string): boolean {
  return STUNS.includes(name);
}

export function stunOf(ninja: Ninja): Effect | undefined {
  return ninja.effects.find(({ name }) => isStun(name));
}

/** TS-17: no stun takes hold of someone who is stunned, or has just come free. */
export function admits(play: Play, target: Ninja, { name }: Effect): boolean {
  if (!isStun(name)) return true;
  const why = stunOf(target) ? 'is already stunned' : play.combat && target.tally.stunPause && 'has just come free';
  if (why) play.tell(words`${target} ${why}, so no new stun takes hold.`, { rule: 'TS-17', row: target });
  return !why;
}

export function pauseStuns(play: Play, ninja: Ninja): void {
  if (play.combat) ninja.mark({ stunPause: 'waiting' });
}

export function endStun(play: Play, ninja: Ninja, { name }: Effect): void {
  removeEffect(play, ninja, name, { rule: 'TS-17' });
  pauseStuns(play, ninja);
}

/** An attack that does damage ends any stun but a genjutsu's (TS-28). */
export function breakStuns(play: Play, ninja: Ninja): void {
  for (const effect of ninja.effects) if (isStun(effect.name) && effect.name !== MENTAL) endStun(play, ninja, effect);
}
