import { type Modifier, modifier, type Obstacle, words } from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../entries.ts';
import type { Ninja, Play } from '../game.ts';

/** NW-8: absent, which is not the same as 0. */
export function lacks(ninja: Ninja, ability: Ability): boolean {
  return ninja.sheet.abilities[ability] === 'none';
}

/** NW-6, NW-8: half the score, rounded down, less 5. An absent ability gives 0. */
export function modifierOf(ninja: Ninja, ability: Ability): number {
  return modifierFor(ninja.sheet.abilities[ability]);
}

export function modifierFor(score: number | 'none'): number {
  return score === 'none' ? 0 : Math.floor(score / 2) - 5;
}

export function abilityPart(ninja: Ninja, ability: Ability): Modifier {
  return modifier(ABILITY_NAMES[ability], modifierOf(ninja, ability), lacks(ninja, ability) ? 'absent' : undefined);
}

export function modifiersOf(ninja: Ninja): Record<string, number> {
  const modifiers: Record<string, number> = {};
  for (const ability of ABILITIES) modifiers[ability] = modifierOf(ninja, ability);
  return modifiers;
}

export function variablesOf(ninja: Ninja): Record<string, number> {
  return { level: ninja.sheet.level, ...modifiersOf(ninja) };
}

/** What `@wis` and `@level` mean in an entry's dice, worked out only if they use any. */
export function variablesFor(
  ninja: Ninja,
  ...dice: (string | number | undefined)[]
): Record<string, number> | undefined {
  return dice.some((one) => typeof one === 'string' && one.includes('@')) ? variablesOf(ninja) : undefined;
}

/** NW-9: why a creature can open and carry nothing. */
export function withoutForce(ninja: Ninja): Obstacle | undefined {
  if (!lacks(ninja, 'str')) return undefined;
  return { rule: 'NW-9', message: `${ninja.name} has no Strength, and can open and carry nothing.` };
}

/** NW-12: whatever is tagged `mind` does nothing to an automaton. */
export function isImmune(play: Play, ninja: Ninja, tags: readonly string[] = []): boolean {
  const immune = tags.includes('mind') && lacks(ninja, 'int');
  if (immune) play.tell(words`${ninja} has no mind to work on: no effect.`, { rule: 'NW-12', row: ninja });
  return immune;
}
