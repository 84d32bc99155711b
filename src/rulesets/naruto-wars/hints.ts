// What a talent, a jutsu or a piece of gear does, in the few words that fit on its button.
import { lookup, nameOf, signed } from '../../engine/kit.ts';
import { variables } from './abilities.ts';
import type { Effects } from './entries.ts';
import type { Ninja } from './game.ts';
import { SAVE_NAMES } from './saves.ts';

const PLAIN_TARGETS = ['attack', 'damage', 'saves', 'checks', 'initiative'];

/** An entry's dice with the user's own numbers in them: `1d8+@level` reads `1d8+3`. */
export function diceText(user: Ninja, amount: string | number): string {
  const values = variables(user);
  return `${amount}`.replace(/@(\w+)/g, (written, name) => `${lookup(values, name) ?? written}`).replaceAll('+-', '-');
}

export function bonusText(bonus: number, bonusTo: string[]): string {
  const names = bonusTo.map((id) => (PLAIN_TARGETS.includes(id) ? id : (lookup(SAVE_NAMES, id) ?? nameOf(id))));
  return `${signed(bonus)} to ${names.join(', ')}`;
}

/** The one effect that matters most. The sheet has the rest. */
export function effectText(user: Ninja, effects: Effects): string | undefined {
  const { heal, restoreChakra, condition, bonus, bonusTo = [], cures } = effects;
  if (heal) return `heals ${diceText(user, heal)}`;
  if (restoreChakra) return `restores ${diceText(user, restoreChakra)} chakra`;
  if (condition) return condition;
  if (bonus)
    return bonusTo.length > 2 ? `${bonusText(bonus, bonusTo.slice(0, 1))} and more` : bonusText(bonus, bonusTo);
  return cures && `ends ${cures.join(', ')}`;
}

export function hintOf(...facts: (string | undefined)[]): string {
  return facts.filter(Boolean).join(', ');
}
