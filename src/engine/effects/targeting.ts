import { field } from '../base/fields.ts';
import { counted } from '../base/numbers-in-words.ts';
import { invalidField } from '../base/refusal.ts';
import { guiseFields } from '../rules/sneaking/disguise.ts';
import { requireInView } from '../rules/sneaking/hiding.ts';
import { requireRange } from '../rules/space.ts';
import { aimedAt, reachOfSpread, targetFields, targetIds } from '../rules/targets.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Aiming } from './board/board-effect.ts';
import { boardEffectsOf } from './board/index.ts';
import { intentOf } from './intent.ts';
import type { Source } from './use.ts';

/** The fields that every technique's command has, beside its `actor` and the technique's id. */
export const aimFields = { ...targetFields, ...guiseFields, aim: field.cell.optional() };

export interface Aim extends Aiming {
  target?: string;
  targets?: string[];
}

/** C-9, C-11, E-2: those named, or those in the area. Undefined when it is simply on its user. */
export function chooseTargets<G extends Game>(
  play: Play<G>,
  { user, name, rule, technique }: Source<G>,
  command: Aim,
): Character<G>[] | undefined {
  const { area, self, mostTargets = Infinity } = technique;
  // With no area, the aim of a step or a wall chooses nobody.
  const aim = area || boardEffectsOf(technique).length === 0 ? command.aim : undefined;
  const named = targetIds({ target: command.target, targets: command.targets, aim }).map((id) => play.character(id));
  if (aim) return aimedAt(play, user, name, technique, aim);
  if (self && named.some((one) => one !== user)) invalidField('targets', `${name} works on its user alone.`);
  if (named.length === 0) {
    if (intentOf(play, technique) !== 'harms') return undefined;
    if (self) return [user];
    invalidField('targets', `name whom ${name} is used on${area ? ', or give an aim' : ''}.`);
  }
  if (!area && named.length > mostTargets)
    play.require(false, rule, `${name} reaches ${counted(mostTargets, 'target')}.`);
  for (const target of named) {
    requireInView(play, user, target);
    if (!technique.anywhere) requireRange(play, user, target, reachOfSpread(technique));
  }
  return named;
}
