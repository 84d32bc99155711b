// Who is a guard, and what they are about.

import type { Cell } from '../../board/index.ts';
import { isEqual } from '../base/json.ts';
import { ALERTED } from '../perception/perceive.ts';
import { canNotice } from '../rules/sneaking/hiding.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import { SUSPICIOUS } from '../ruleset/shared-rules/guards.ts';
import type { Situation } from '../ruleset/situation.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import type { Duty } from '../state/schemas/duty.ts';

export const GUARD_STATES = ['calm', SUSPICIOUS, ALERTED] as const;
export type GuardState = (typeof GUARD_STATES)[number];

export function isGuard<G extends Game>(table: Situation<G>, { id, token, profile }: Character<G>): boolean {
  return Boolean(token.facing ?? profile.patrol?.length) && !profile.bystander && table.playerOf(id) === undefined;
}

const watchersIn = memo(['token', 'profile'], (records: Records): string[] => [
  ...new Set([...records.having('token', 'facing'), ...records.having('profile', 'patrol')]),
]);

/** The guards of this scene who are in a state to notice anything, in the order they were added. */
export function guardsOnWatch<G extends Game>(table: Situation<G>): Character<G>[] {
  return watchersIn(table.records)
    .flatMap((id) => table.find(id) ?? [])
    .filter((one) => isGuard(table, one) && table.isHere(one.token) && isAwake(table, one))
    .sort((a, b) => a.profile.order - b.profile.order);
}

export function isAwake<G extends Game>(table: Situation<G>, guard: Character<G>): boolean {
  return canNotice(table, guard) && !table.ruleset.incapacity?.(guard);
}

export function stateOf<G extends Game>(guard: Character<G>): GuardState {
  return guard.has(ALERTED) ? ALERTED : guard.has(SUSPICIOUS) ? SUSPICIOUS : 'calm';
}

/** Without what no longer holds: the places of another scene, and the errand of a guard who has been calmed. */
export function dutyOf<G extends Game>(guard: Character<G>): Duty {
  const { duty } = guard.vitals;
  if (!duty) return {};
  const { leg, watchedBy, post, patience } = duty;
  const isRoused = stateOf(guard) !== 'calm';
  if (duty.scene !== guard.token.scene) return isRoused ? { leg, watchedBy, patience } : { leg, watchedBy };
  return isRoused ? duty : { leg, watchedBy, post };
}

/** Replaces fields of a guard's duty; undefined clears one. */
export function setDuty<G extends Game>(guard: Character<G>, fields: Duty): void {
  const duty = { ...dutyOf(guard), ...fields, scene: guard.token.scene };
  if (!isEqual(duty, guard.vitals.duty)) guard.setVitals({ duty });
}

/** S-10: where a suspicious or alerted guard is going to look. */
export function headingOf<G extends Game>(guard: Character<G>): Cell | undefined {
  return guard.vitals.duty?.heading && dutyOf(guard).heading;
}
