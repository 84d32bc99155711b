import { lookup } from '../base/json.ts';
import type { LineOptions } from '../ruleset/audience.ts';
import type { Character, FollowedConditions } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { secret, words } from '../ruleset/words.ts';
import { endEffectsOn } from './effects.ts';

const DOWN = ['down'];

/** C-2: the `followed` of a game whose characters are down at 0 hit points. */
export const DOWN_AT_ZERO: FollowedConditions<Game> = { names: DOWN, of: ({ hp }) => (hp <= 0 ? DOWN : []) };

/** Runs `change`, then tells of the conditions that came or went with it. */
export function watchConditions<G extends Game>(play: Play<G>, target: Character<G>, change: () => void): void {
  const before = play.quiet ? [] : target.conditions;
  change();
  play.ruleset.hooks.tidy?.(target);
  if (play.quiet) return;
  const after = target.conditions;
  const gained = after.filter((name) => !before.includes(name));
  const lost = before.filter((name) => !after.includes(name));
  const rule = play.ruleset.conditions[gained[0] ?? '']?.rule ?? 'C-2';
  const phrases = (names: string[]): string[] =>
    names.map((name) => lookup(play.ruleset.conditions, name)?.phrase ?? name);
  if (gained.length) play.tell(words`${target} is now ${phrases(gained).join(' and ')}.`, { rule, row: target });
  else if (lost.length) play.tell(words`${target} is no longer ${phrases(lost).join(' or ')}.`, { rule, row: target });
}

export interface Harm extends Pick<LineOptions, 'rule'> {
  damageType?: string;
  /** C-2: where hit points stop. Default 0. */
  floor?: number;
  /** It is a price paid, which ends no condition. */
  willing?: boolean;
}

/** C-2: takes hit points away, after the game has worked out how many. */
export function hurt<G extends Game>(play: Play<G>, target: Character<G>, amount: number, harm: Harm = {}): void {
  const { rule = 'C-2', damageType, floor = 0 } = harm;
  const taken = Math.max(0, amount);
  const hp = Math.min(target.hp, Math.max(floor, target.hp - taken));
  // Other sides are told the blow, not what it left, so they cannot work out the hit points.
  const left = secret(` (${hp} of ${target.maxHp} left)`, target);
  const what = `${taken || 'no'} ${damageType ? `${damageType} ` : ''}damage`;
  play.tell(words`${target} takes ${what}${left}.`, { rule, row: target, show: { character: target, hp: -taken } });
  watchConditions(play, target, () => target.setVitals({ hp }));
  if (taken > 0 && !harm.willing) endEffectsOn(play, target, 'damage');
}

/** C-2: never passes `maxHp`, and never revives the dead. */
export function heal<G extends Game>(play: Play<G>, target: Character<G>, amount: number, rule = 'C-2'): void {
  if (target.has('dead')) {
    play.tell(words`${target} is dead, and beyond healing.`, { rule: 'C-2', row: target });
    return;
  }
  const given = Math.max(0, play.ruleset.healingTaken?.(play, target, amount) ?? amount);
  const hp = Math.max(target.hp, Math.min(target.maxHp, target.hp + given));
  const now = secret(` (now ${hp} of ${target.maxHp})`, target);
  play.tell(words`${target} is healed for ${given}${now}.`, {
    rule,
    row: target,
    show: { character: target, hp: given },
  });
  watchConditions(play, target, () => target.setVitals({ hp }));
}

export type Health = 'unhurt' | 'hurt' | 'badly hurt' | 'out';

/** All that another side can tell of somebody's hit points. */
export function healthOf(table: Situation, character: Character): Health {
  const { hp, maxHp, isOut } = character;
  // In some games a character with no hit points left still fights.
  if (isOut || (hp <= 0 && table.isBeaten(character))) return 'out';
  if (hp > 0 && hp >= maxHp) return 'unhurt';
  return hp * 2 > maxHp ? 'hurt' : 'badly hurt';
}
