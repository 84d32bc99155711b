// S-10: a guard's changes of state, and the alarm.
import type { Cell } from '../../board/index.ts';
import { fold } from '../base/names.ts';
import { inOrder } from '../base/order.ts';
import { stepCounter } from '../notes/counters.ts';
import { ALERTED } from '../perception/perceive.ts';
import { sees } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import { addEffect, removeEffect } from '../rules/effects.ts';
import { cellsOfCharacters } from '../rules/sneaking/noise.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { ROUSED, SUSPICIOUS } from '../ruleset/shared-rules/guards.ts';
import type { Situation } from '../ruleset/situation.ts';
import { secret, words } from '../ruleset/words.ts';
import type { Note } from '../state/kinds.ts';
import { dutyOf, type GuardState, setDuty, stateOf } from './duty.ts';

const rule = 'S-10';

/** Only those who see the guard are told, and only the GM `why`. */
export function setState(play: Play, guard: Character, state: GuardState, why?: string): void {
  if (stateOf(guard) === state) return;
  // Drops any old errand, which would otherwise resume with the new state.
  if (guard.vitals.duty) setDuty(guard, {});
  for (const name of ROUSED) removeEffect(play, guard, name, 'silent');
  if (state !== 'calm') addEffect(play, guard, { name: state, forScene: true }, 'silent');
  const reason = why === undefined ? '' : secret(`: ${why}`);
  play.tell(words`${guard} is ${state === 'calm' ? 'calm again' : state}${reason}.`, { rule });
}

/** Gives a roused guard somewhere to look, and fresh patience. Off a map they look where they are. */
export function sendToLook(table: Situation, guard: Character, heading: Cell | undefined, door?: string): void {
  const { at, facing } = guard.token;
  const { post = at && !guard.profile.patrol?.length ? { at, facing } : undefined } = dutyOf(guard);
  const patience = table.houseRules[guard.has(ALERTED) ? 'alertedRounds' : 'suspiciousRounds'];
  setDuty(guard, { post, heading, door, patience });
}

/** The newest cause wins, but nothing draws an alerted guard off the way to where they saw somebody. */
export function makeSuspicious(play: Play, guard: Character, at: Cell | undefined, why: string, door?: string): void {
  const isAlerted = guard.has(ALERTED);
  if (isAlerted && dutyOf(guard).heading) return;
  if (!isAlerted) setState(play, guard, SUSPICIOUS, why);
  sendToLook(play, guard, at, door);
}

/** A counter that is marked as an alarm or simply named so. The scene's own comes before one of the whole table. */
function alarmOf({ records, sceneId }: Situation): [string, Note] | undefined {
  const alarms = inOrder(records.all('note')).filter(
    ([, { kind, alarm, title }]) => kind === 'counter' && (alarm ?? ['alarm', 'thealarm'].includes(fold(title))),
  );
  return alarms.find(([, { scene }]) => scene === sceneId) ?? alarms.find(([, { scene }]) => scene === undefined);
}

export interface Alert {
  guard: Character;
  /** Where they saw somebody. */
  at: Cell | undefined;
  why?: string;
}

/** The guards who were not yet alerted shout together, and step the alarm once between them. */
export function raiseAlarm(play: Play, alerts: readonly Alert[]): void {
  const shouters: Character[] = [];
  for (const { guard, at, why } of alerts) {
    if (!guard.has(ALERTED) || dutyOf(guard).patience === undefined) shouters.push(guard);
    setState(play, guard, ALERTED, why);
    sendToLook(play, guard, at);
  }
  if (shouters.length === 0) return;
  for (const guard of shouters) play.tell(words`${guard} shouts the alarm!`, { rule });
  const [makers, from] = [shouters.map(({ id }) => id), cellsOfCharacters(play, shouters)];
  const reach = play.houseRules.shoutNoise;
  if (reach > 0) play.disturbances.push({ type: 'noise', scene: play.sceneId, kind: 'shout', makers, from, reach });
  const [id, counter] = alarmOf(play) ?? [];
  const isShown = id !== undefined && counter && stepCounter(play, id, counter, 1) && counter.revealed;
  // An alarm that the sender knows nothing of must not cost them their undo.
  const sender = viewerOf(play.records, play.seat);
  play.irrevocable ||= isShown || makers.some((maker) => sees(play.records, sender, maker));
}
