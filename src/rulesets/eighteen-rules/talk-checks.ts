// The rolls that a choice in a talk can call for.
import { checksFor, titleOf } from '../../engine/kit.ts';
import { ABILITY_NAMES, SKILLS } from './sheet.ts';

const skills = Object.fromEntries(Object.keys(SKILLS).map((id) => [id, titleOf(id)]));

export const checks = {
  ...checksFor(skills, (skill, { dc }) => ({ type: 'check', skill, ability: SKILLS[skill], dc })),
  ...checksFor(ABILITY_NAMES, (ability, { dc }) => ({ type: 'check', ability, dc })),
};
