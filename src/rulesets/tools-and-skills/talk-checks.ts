// The rolls that a choice in a talk can call for.
import { checksFor } from '../../engine/kit.ts';
import { SKILL_NAMES } from './sheet.ts';

export const checks = checksFor(SKILL_NAMES, (skill, { dc }) => ({ type: 'check', skill, dc }));
