import { type Cell, sameCell } from '../../board/index.ts';
import { caughtIn, invalid, requireRange, requireRangeTo, standing } from '../../engine/kit.ts';
import { type Casting, isHostile } from './casting.ts';
import type { Ninja, Play } from './game.ts';
import type { Technique } from './sheet.ts';

/** How far away a named target can be, in feet. */
function reachOf({ area, range }: Technique): number | undefined {
  if (!area) return range;
  if (area.shape !== 'radius') return area.size;
  return range === undefined ? undefined : range + area.size;
}

export function requireReach(play: Play, { user, technique }: Casting, target: Ninja): void {
  requireRange(play, user, target, reachOf(technique));
}

export function needsTargets(technique: Technique): boolean {
  return isHostile(technique) || Boolean(technique.heal) || technique.save !== undefined;
}

/** ER-10, C-11: an area catches everyone in it. For a cone or a line, the aimed cell gives only a direction. */
function aimedAt(play: Play, { user, name, technique }: Casting, aim: Cell): Ninja[] {
  const area = technique.area ?? invalid(`aim: ${name} has no area. Name its targets instead.`);
  const from = standing(play, user);
  if (area.shape === 'radius') requireRangeTo(play, user, aim, technique.range);
  else if (from && sameCell(from, aim)) invalid(`aim: a ${area.shape} must point away from ${user.name}.`);
  return caughtIn(play, user, area, aim);
}

export function targetsOf(play: Play, casting: Casting, command: { targets?: string[]; aim?: Cell }): Ninja[] {
  const { targets, aim } = command;
  if (aim && targets?.length) invalid('aim: give either targets or an aim, not both.');
  if (aim) return aimedAt(play, casting, aim);
  const named = (targets ?? []).map((id) => play.character(id));
  if (named.length === 0 && needsTargets(casting.technique)) {
    invalid(`targets: name whom ${casting.name} is used on${casting.technique.area ? ', or give an aim' : ''}.`);
  }
  for (const target of named) requireReach(play, casting, target);
  return named;
}
