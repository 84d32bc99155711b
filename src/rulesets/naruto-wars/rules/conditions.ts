import { type Ruleset, SNEAKED } from '../../../engine/kit.ts';
import type { NarutoWars, Ninja } from '../game.ts';
import { lacks } from './abilities.ts';

export const FLAT_FOOTED = 'flat-footed';
export const STABLE = 'stable';
const DEAD_AT = -10;

export const conditions: Ruleset['conditions'] = {
  hidden: SNEAKED,
  [FLAT_FOOTED]: {
    name: 'Flat-footed',
    rule: 'NW-29',
    tally: 'unready',
    text: 'Has not acted yet in this fight, and loses a Dexterity bonus to Defense.',
  },
  helpless: {
    name: 'Helpless',
    rule: 'NW-7',
    text: 'An ability score is 0. Cannot move or act until it rises, and loses a Dexterity bonus to Defense.',
  },
  disabled: { name: 'Disabled', rule: 'NW-33', text: 'At 0 hit points. One action a turn: an attack or a move.' },
  dying: {
    name: 'Dying',
    rule: 'NW-33',
    text: 'Cannot act. Each turn, a Fortitude save against 20 or lose 1 hit point.',
  },
  [STABLE]: {
    name: 'Stable',
    rule: 'NW-33',
    text: 'Below 0 hit points and unable to act, but no longer dying until hurt again.',
  },
  dead: {
    name: 'Dead',
    rule: 'NW-33',
    text: 'At -10 hit points or below, at Constitution 0, or with as many negative levels as levels. Healing does nothing.',
  },
};

/** NW-7, NW-33, NW-35: disabled at 0 hit points, and dying below that unless stable. */
function stateOf(ninja: Ninja): string | undefined {
  const { hp } = ninja;
  const { abilities, negativeLevels = 0, level } = ninja.sheet;
  if (hp <= DEAD_AT || abilities.con === 0 || negativeLevels >= level) return 'dead';
  if (hp > 0 || ninja.effect('dead')) return undefined;
  if (hp === 0) return 'disabled';
  return ninja.effect(STABLE) ? undefined : 'dying';
}

export const followed: Ruleset<NarutoWars>['followed'] = {
  // `dead` can also be given, and then outlasts the numbers.
  names: ['helpless', 'disabled', 'dying'],
  of(ninja: Ninja): string[] {
    const { str, dex, int, wis, cha } = ninja.sheet.abilities;
    const state = stateOf(ninja);
    const names = state ? [state] : [];
    if (str === 0 || dex === 0 || int === 0 || wis === 0 || cha === 0) names.push('helpless');
    return names;
  },
};

export function incapacity(ninja: Ninja): { rule: string; message: string } | undefined {
  const because = (rule: string, state: string): { rule: string; message: string } => ({
    rule,
    message: `${ninja.name} is ${state}, and cannot act.`,
  });
  if (lacks(ninja, 'wis')) return because('NW-13', 'an object');
  if (ninja.hp < 0) return because('NW-33', ninja.effect(STABLE) ? STABLE : 'dying');
  return ninja.has('helpless') ? because('NW-7', 'helpless') : undefined;
}

export function dropStable(ninja: Ninja): void {
  if (ninja.effect(STABLE)) ninja.setVitals({ effects: ninja.effects.filter(({ name }) => name !== STABLE) });
}

/** `stable` only ever stands in place of `dying`. */
export function tidy(ninja: Ninja): void {
  if (ninja.hp >= 0 || ninja.has('dead')) dropStable(ninja);
}
