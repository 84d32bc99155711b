// The rolls that a choice in a talk can call for.
import { checksFor, titleOf } from '../../engine/kit.ts';
import { ABILITY_NAMES, SKILLS } from './entries.ts';

const skills = Object.fromEntries(Object.keys(SKILLS).map((id) => [id, titleOf(id)]));

export const checks = {
  ...checksFor(skills, (skill, { dc, toward }) => ({ type: 'check', skill, dc, toward })),
  ...checksFor(ABILITY_NAMES, (ability, { dc, toward }) => ({ type: 'check', ability, dc, toward })),
};
