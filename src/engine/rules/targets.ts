// C-9, C-11: whom a command is used on, by name or by aiming an area.
import { type Area, type Cell, covers } from '../../board/index.ts';
import { field } from '../base/fields.ts';
import { invalidField } from '../base/refusal.ts';
import { sees } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { type Someone, type Text, words } from '../ruleset/words.ts';
import { bodyOf, caughtIn, requireRangeTo } from './space.ts';

/** `target` is short for a list of one. */
export const targetFields = { targets: field.characters.optional(), target: field.character.optional() };

/** How far something is used and what it covers, in the game's unit. With no `range` it reaches any distance. */
export interface Spread {
  range?: number;
  area?: Area;
}

/** The ids that a command names. It cannot both name its targets and aim. */
export function targetIds({ target, targets, aim }: { target?: string; targets?: string[]; aim?: Cell }): string[] {
  if (target !== undefined && targets?.length) invalidField('target', 'give either target or targets, not both.');
  const ids = target === undefined ? (targets ?? []) : [target];
  if (aim && ids.length > 0) invalidField('aim', 'give either targets or an aim, not both.');
  return ids;
}

/** " on Gon", for a title, when one other character is named. Several get a row each. */
export function onLoneTarget(actor: Someone, named: readonly Someone[]): Text {
  const [target] = named;
  return target && named.length === 1 && target.id !== actor.id ? words` on ${target}` : '';
}

/** How far away a named target can be. */
export function reachOfSpread({ area, range }: Spread): number | undefined {
  if (!area) return range;
  if (area.shape !== 'radius') return area.size;
  return range === undefined ? undefined : range + area.size;
}

/** Everyone in the area of what is called `name`, seen or not. For a cone or a line the aim is only a direction. */
export function aimedAt<G extends Game>(
  play: Play<G>,
  user: Character<G>,
  name: string,
  { area, range }: Spread,
  aim: Cell,
): Character<G>[] {
  if (!area) return invalidField('aim', `${name} has no area. Name its targets instead.`);
  const from = bodyOf(play, user);
  if (area.shape === 'radius') requireRangeTo(play, user, aim, range);
  else if (from && covers(from, aim)) invalidField('aim', `a ${area.shape} must point away from ${user.name}.`);
  return caughtIn(play, user, area, aim);
}

/** An area may catch the unseen, so a reply's `success` counts only those whom its sender can see. */
export function senderSeesAny<G extends Game>(play: Play<G>, reached: readonly Character<G>[]): boolean {
  if (play.byGm) return reached.length > 0;
  const viewer = viewerOf(play.records, play.seat);
  return reached.some(({ id }) => sees(play.records, viewer, id));
}
