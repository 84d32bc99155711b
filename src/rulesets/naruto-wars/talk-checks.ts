// The rolls that a choice in a talk can call for, and the rulings that a trigger can make.
import { checksFor, type Ruling, titleOf } from '../../engine/kit.ts';
import { ABILITY_NAMES, SKILLS } from './entries.ts';

const skills = Object.fromEntries(Object.keys(SKILLS).map((id) => [id, titleOf(id)]));

export const checks = {
  ...checksFor(skills, (skill, { dc, toward }) => ({ type: 'check', skill, dc, toward })),
  ...checksFor(ABILITY_NAMES, (ability, { dc, toward }) => ({ type: 'check', ability, dc, toward })),
};

/** NW-22, for heroes who are known far and wide: with less, few could reach its 25. */
const recognition = (label: string, opinion: string): Ruling => ({
  label,
  needsAnother: true,
  command: (actor, observer) => ({ type: 'reputation', actor, observer, opinion, fame: 'wide' }),
});

export const rulings: Record<string, Ruling> = {
  fame: recognition('Reputation check (good opinion)', 'good'),
  infamy: recognition('Reputation check (bad opinion)', 'bad'),
};
