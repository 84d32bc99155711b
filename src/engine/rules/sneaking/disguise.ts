// E-10: a disguise is a condition, which ends as conditions do, and the looks that its wearer's profile holds meanwhile.

import { field } from '../../base/fields.ts';
import { noteRecognition } from '../../campaign/recognition.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Outcome } from '../../ruleset/contract.ts';
import type { Input, Offer } from '../../ruleset/description.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import type { ProfileTest, Situation } from '../../ruleset/situation.ts';
import { bonusesTo } from '../../ruleset/traits.ts';
import { secret, words } from '../../ruleset/words.ts';
import { type Looks, looksOf } from '../../state/looks.ts';
import { payToHandle } from '../belongings.ts';
import { addEffect, removeEffect } from '../effects.ts';
import { requireRange } from '../space.ts';
import { isAwareOf, requireInView } from './hiding.ts';

const rule = 'E-10';
export const DISGUISED = 'disguised';
const NOBODY = 'Passer-by';

/** The fields of a command that puts on a disguise: a name, and somebody whose face is borrowed. */
export const guiseFields = { alias: field.name.optional(), face: field.character.optional() };

export interface Guise {
  alias?: string;
  face?: string;
}

export const GUISE_INPUTS: readonly Input[] = [
  { field: 'alias', label: 'Name to go by', kind: 'text', optional: true },
  { field: 'face', label: 'Face to borrow', kind: 'character', among: 'others', optional: true },
];

/** The wearer is shown on the side of the scene's own bystanders, so as not to stand out among them. */
function looksFor<G extends Game>(table: Situation<G>, wearer: Character<G>, { alias, face }: Guise): Looks {
  const model = face === undefined ? undefined : looksOf(table.character(face).profile);
  const crowd = table.foesOf(wearer).find(({ profile }) => profile.bystander && !profile.gmOnly);
  const name = alias ?? model?.name ?? NOBODY;
  return { name, portrait: model?.portrait, face: model?.face, side: crowd?.side ?? 'bystanders' };
}

/** Says nothing. `from` is the `lasting` record that it ends with. */
export function takeLooks<G extends Game>(play: Play<G>, wearer: Character<G>, looks: Looks, from?: string): void {
  removeEffect(play, wearer, DISGUISED, 'silent');
  const effect = { name: DISGUISED, secret: true, forScene: true, from };
  addEffect(play, wearer, { ...effect, does: { endsOn: ['attack', 'damage'] } }, 'silent');
  play.records.update('profile', wearer.id, { disguise: looks });
}

/** Takes the place of any earlier disguise. Only the wearer's side is told. */
export function wearDisguise<G extends Game>(play: Play<G>, wearer: Character<G>, guise: Guise, from?: string): void {
  const looks = looksFor(play, wearer, guise);
  takeLooks(play, wearer, looks, from);
  play.tell(words`${wearer} is disguised as ${looks.name}.`, { rule, to: { side: wearer } });
}

/** One who has been given the bare condition, by the GM or a sheet, passes for nobody in particular. */
export function matchLooks<G extends Game>(table: Situation<G>, wearer: Character<G>): void {
  if (!wearer.effect(DISGUISED) || wearer.profile.disguise) return;
  table.records.update('profile', wearer.id, { disguise: looksFor(table, wearer, {}) });
}

const wearsDisguise: ProfileTest = ({ disguise }) => disguise !== undefined;

/** Whoever is out, or has lost the condition, is seen for who they are. */
export function dropEndedDisguises(play: Play): void {
  const { records } = play;
  for (const wearer of play.everyoneWhose(wearsDisguise)) {
    if (wearer.effect(DISGUISED) && !wearer.isOut) continue;
    const alias = looksOf(wearer.profile).name;
    removeEffect(play, wearer, DISGUISED, 'silent');
    records.update('profile', wearer.id, { disguise: undefined });
    // Those who are leaving the scene learn nothing on their way out.
    if (play.sceneEnded) continue;
    play.irrevocable = true;
    const truth = `${alias} is really ${looksOf(wearer.profile).name}`;
    play.tell(words`${secret(words`${wearer} is no longer disguised`, wearer, truth)}.`, {
      rule,
      concerning: [wearer],
    });
  }
}

/** The watcher rolls whether or not there is a disguise, and a failure reads as finding none. */
export function seeThrough(play: Play, watcher: Character, suspect: Character): { total?: number; success: boolean } {
  const { dice, watch, pretend } = play.ruleset.scrutiny ?? PLAIN_CONTEST;
  play.requireFree(watcher, 'seeing');
  requireInView(play, watcher, suspect);
  requireRange(play, watcher, suspect, undefined, rule);
  payToHandle(play, watcher);
  play.title(words`${watcher} looks closely at ${suspect}`, rule);
  const eye = [...watch(watcher, play), ...bonusesTo(play, watcher, 'awareness')];
  const label = 'Seeing through a disguise';
  const { total, success: settled }: Outcome = play.ruleset.scrutiny?.look?.(play, watcher, label, eye) ?? {
    total: play.roll(watcher, label, dice, eye, { rule }).total,
  };
  // Even with no roll the player has learnt something, so they cannot take it back.
  play.irrevocable = true;
  const { disguise } = suspect.profile;
  if (disguise && !disguise.fooled?.includes(watcher.id)) {
    const act = [...pretend(suspect, play), ...bonusesTo(play, suspect, 'stealth')];
    if (settled ?? (total ?? 0) >= play.roll(suspect, 'Disguise', dice, act, { rule, to: { side: suspect } }).total) {
      removeEffect(play, suspect, DISGUISED, 'silent');
      noteRecognition(play.records, watcher, suspect, { how: 'disguise' });
      return { total, success: true };
    }
    const fooled = [...(disguise.fooled ?? []), watcher.id];
    play.records.update('profile', suspect.id, { disguise: { ...disguise, fooled } });
  }
  play.tell(words`${watcher} sees nothing amiss.`, { rule });
  return { total, success: false };
}

const PLAIN_CONTEST = { dice: '1d20', watch: () => [], pretend: () => [] };

/** It is there whenever a stranger is in sight: to offer it only for the disguised would point them out. */
export function scrutinyOffers(table: Situation, watcher: Character): Offer[] {
  const { scrutiny } = table.ruleset;
  if (!scrutiny || !table.foesOf(watcher).some((other) => isAwareOf(table, watcher, other))) return [];
  return [
    {
      id: 'see-through',
      label: 'Look closely',
      group: scrutiny.group,
      icon: 'eye',
      hint: 'for a disguise',
      verb: 'scrutinise',
      command: { type: 'see-through', actor: watcher.id },
      inputs: [{ field: 'target', label: 'At whom', kind: 'character', among: 'foes' }],
    },
  ];
}
