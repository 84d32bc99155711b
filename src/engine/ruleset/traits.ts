// E-1, E-2: what acts on a character now. Rules ask here, and need not know how it came.

import { lookup } from '../base/json.ts';
import { nameKey, nameOf } from '../base/names.ts';
import type { Effect } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { EndsOn, Preventable, Traits } from '../state/schemas/effects.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import type { Character } from './character.ts';
import type { Game } from './game.ts';
import { modifier, sumOf } from './modifiers.ts';
import { perSheet, perSheetAndEffects } from './per-sheet.ts';
import type { Situation } from './situation.ts';

/** The pack category, which every game has. */
export const CONDITIONS = 'conditions';

/** What a bonus can add to in every game. */
export const BONUS_TARGETS = ['attack', 'defense', 'damage', 'speed', 'stealth', 'awareness'];

/** Something that acts on a character, under the name that it has in a roll. */
export interface Influence {
  name: string;
  traits: Traits;
}

export interface Condition extends Influence {
  id: string;
  description?: string;
  gmOnly?: boolean;
}

type ConditionEntry = Traits & Pick<Condition, 'description' | 'gmOnly'> & { name?: string };

const NONE: readonly never[] = [];

/** An id comes before another's name, and a pack's entry before the game's own. */
const indexOfConditions = memo(['pack'], <G extends Game>(table: Situation<G>): Map<string, Condition> => {
  const builtIn = Object.entries(table.ruleset.conditions).map(
    ([id, { name, text, does = {} }]): Condition => ({ id, name, description: text, traits: does }),
  );
  const packed = Object.entries(table.entries<ConditionEntry>(CONDITIONS)).map(([id, entry]): Condition => {
    const { description, gmOnly } = entry;
    return { id, name: nameOf(id, entry), description, gmOnly, traits: entry };
  });
  const keys = [({ name }: Condition) => nameKey(name), ({ id }: Condition) => nameKey(id), ({ id }: Condition) => id];
  return new Map(keys.flatMap((key) => [...builtIn, ...packed].map((one) => [key(one), one] as const)));
});

/** By id or name, in any letter case. Undefined for a plain label. */
export function findCondition<G extends Game>(table: Situation<G>, name: string): Condition | undefined {
  const index = indexOfConditions(table);
  return index.get(name) ?? index.get(nameKey(name));
}

/** Whether only its bearer's side is told of it. */
export function isSecretEffect<G extends Game>(table: Situation<G>, { name, secret, ofTechnique }: Effect): boolean {
  if (secret || table.ruleset.secretConditions?.includes(name)) return true;
  return !ofTechnique && findCondition(table, name)?.gmOnly === true;
}

/** What an effect does: its own traits, laid over those of the condition that it names. Either's `endsOn` ends it. */
export function influenceOf<G extends Game>(table: Situation<G>, { name, does, ofTechnique }: Effect): Influence {
  const condition = ofTechnique ? undefined : findCondition(table, name);
  if (!condition || !does) return condition ?? { name, traits: does ?? {} };
  const { traits } = condition;
  const eachTurn = does.eachTurn ? { ...traits.eachTurn, ...does.eachTurn } : traits.eachTurn;
  const endsOn =
    does.endsOn && traits.endsOn ? [...new Set([...traits.endsOn, ...does.endsOn])] : (does.endsOn ?? traits.endsOn);
  return { name: condition.name, traits: { ...traits, ...does, eachTurn, endsOn } };
}

const carriedBy = perSheet(
  <G extends Game>(table: Situation<G>, character: Character<G>): readonly Influence[] =>
    table.ruleset.carried?.(table, character) ?? NONE,
);

/** A character's effects in the order they came, then whatever acts by being carried. */
export const influencesOn = perSheetAndEffects(
  <G extends Game>(table: Situation<G>, character: Character<G>): readonly Influence[] => {
    const { effects } = character;
    const carried = carriedBy(table, character);
    return effects.length === 0 ? carried : [...effects.map((effect) => influenceOf(table, effect)), ...carried];
  },
);

export function preventionsOf({ prevents }: Traits): readonly Preventable[] {
  return typeof prevents === 'string' ? [prevents] : (prevents ?? NONE);
}

/** Either way of writing a bonus, as a map. */
export function bonusesOf({ bonus = 0, bonusTo = [] }: Traits): Record<string, number> {
  return typeof bonus === 'number' ? Object.fromEntries(bonusTo.map((target) => [target, bonus])) : bonus;
}

function bonusFor({ bonus = 0, bonusTo }: Traits, targets: readonly string[]): number {
  if (typeof bonus === 'number') return bonusTo?.some((target) => targets.includes(target)) ? bonus : 0;
  return targets.reduce((sum, target) => sum + (lookup(bonus, target) ?? 0), 0);
}

/** The modifiers of a roll that is any of `targets`, such as `'saves', 'will'`: one for each source, by name. */
export function bonusesTo<G extends Game>(
  table: Situation<G>,
  character: Character<G>,
  ...targets: string[]
): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { name, traits } of influencesOn(table, character)) {
    const value = bonusFor(traits, targets);
    if (value === 0) continue;
    modifiers.push(modifier(name, value));
    table.noteBonus?.({ of: character.id, name, value, to: targets.filter((one) => bonusFor(traits, [one]) !== 0) });
  }
  return modifiers;
}

/** In the game's unit. */
export function speedOf<G extends Game>(table: Situation<G>, character: Character<G>, base: number): number {
  return Math.max(0, base + sumOf(bonusesTo(table, character, 'speed')));
}

/** The name of what stops a character from doing this, if anything does. */
export function preventedBy<G extends Game>(
  table: Situation<G>,
  character: Character<G>,
  what: Preventable,
): string | undefined {
  for (const { name, traits } of influencesOn(table, character)) if (preventionsOf(traits).includes(what)) return name;
  return undefined;
}

/** Not out, and kept from acting by neither a condition nor a rule of the game's own. */
export function isFreeToAct<G extends Game>(table: Situation<G>, character: Character<G>): boolean {
  return !character.isOut && !table.ruleset.incapacity?.(character) && !preventedBy(table, character, 'acting');
}

export function isFreeToMove<G extends Game>(table: Situation<G>, character: Character<G>): boolean {
  return isFreeToAct(table, character) && !preventedBy(table, character, 'moving');
}

/** Whether a character may react at all. A game that counts reactions asks that too. */
export function isFreeToReact<G extends Game>(table: Situation<G>, character: Character<G>): boolean {
  return isFreeToAct(table, character) && !preventedBy(table, character, 'reactions');
}

export function endsOn<G extends Game>(table: Situation<G>, effect: Effect, ending: EndsOn): boolean {
  return influenceOf(table, effect).traits.endsOn?.includes(ending) ?? false;
}

export const PREVENTED: Record<Preventable, string> = {
  moving: 'move',
  acting: 'act',
  techniques: 'use techniques',
  reactions: 'react',
  seeing: 'see',
  'sneak-attacks': 'make a sneak attack',
};

/** The fields of an entry that act on its bearer, without the rest. */
export function traitsOf({ prevents, bonus, bonusTo, resistances, eachTurn, endsOn }: Traits): Traits {
  return { prevents, bonus, bonusTo, resistances, eachTurn, endsOn };
}
