import type { Records } from './records.ts';

/**
 * Whether a character is kept waiting for the story, and so is not there yet. One who is only `gmOnly` is there unseen,
 * and so is one who is played or has been put in the fight.
 */
export function isKeptWaiting(records: Records, id: string): boolean {
  const profile = records.get('profile', id);
  return Boolean(profile?.gmOnly && profile.bystander && !records.get('control', id) && !records.get('combatant', id));
}
