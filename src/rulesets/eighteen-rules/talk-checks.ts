// The rolls that a choice in a talk can call for, and the rulings that a trigger can make.
import { checksFor, type Ruling, titleOf } from '../../engine/kit.ts';
import { ABILITY_NAMES, SKILLS } from './sheet.ts';

const skills = Object.fromEntries(Object.keys(SKILLS).map((id) => [id, titleOf(id)]));

export const checks = {
  ...checksFor(skills, (skill, { dc }) => ({ type: 'check', skill, ability: SKILLS[skill], dc })),
  ...checksFor(ABILITY_NAMES, (ability, { dc }) => ({ type: 'check', ability, dc })),
};

export const rulings: Record<string, Ruling> = {
  inspiration: { label: 'Inspiration', command: (target) => ({ type: 'reward', target, inspiration: 1 }) },
};
