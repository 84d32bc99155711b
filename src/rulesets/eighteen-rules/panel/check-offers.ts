import {
  bonusesTo,
  choicesOf,
  INPUTS,
  type Input,
  lookup,
  type Offer,
  signed,
  sumOf,
  titleOf,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { kindsOfCheck } from '../rules/check.ts';
import { ABILITIES, ABILITY_NAMES, SKILLS } from '../sheet.ts';

/** ER-8: what any d20 may be rolled with. */
const EDGE: Input[] = [
  { field: 'advantage', label: 'Advantage', kind: 'number', min: 0, max: 6, optional: true },
  { field: 'disadvantage', label: 'Disadvantage', kind: 'number', min: 0, max: 6, optional: true },
  INPUTS.bonus,
];

/** An attack is made so often that these stay folded away. */
export const ATTACK_EDGE = EDGE.map((input): Input => ({ ...input, advanced: true }));

export function checkOffers(table: Situation, ninja: Ninja): Offer[] {
  const { id: actor, sheet } = ninja;
  const boost = (kinds: string[]): number => sumOf(bonusesTo(table, ninja, ...kinds));
  const byAbility = (kind: 'check' | 'save'): Offer[] =>
    ABILITIES.map((ability) => ({
      id: `${kind}:${ability}`,
      label: `${ABILITY_NAMES[ability]} ${kind}`,
      group: 'Checks',
      icon: kind === 'save' ? 'shield' : 'dice',
      hint: signed(sheet.abilities[ability] + boost(kindsOfCheck(kind === 'save', ability))),
      verb: kind,
      noun: ability,
      callable: true,
      command: { type: 'check', actor, ability, ...(kind === 'save' && { save: true }) },
      inputs: [INPUTS.dc, ...EDGE],
    }));
  const skills = Object.keys({ ...sheet.skills, ...SKILLS }).map((skill): Offer => {
    const usual = lookup(SKILLS, skill);
    const bonus = (lookup(sheet.skills, skill) ?? 0) + boost(kindsOfCheck(false, usual, skill));
    const ability: Input = { field: 'ability', label: 'Ability', kind: 'choice', options: choicesOf(ABILITY_NAMES) };
    return {
      id: `skill:${skill}`,
      label: titleOf(skill),
      group: 'Checks',
      icon: 'dice',
      hint: usual ? signed(bonus + sheet.abilities[usual]) : `${signed(bonus)} and an ability`,
      verb: 'check',
      noun: skill,
      callable: true,
      command: { type: 'check', actor, skill },
      inputs: [usual ? { ...ability, initial: usual, advanced: true } : ability, INPUTS.dc, ...EDGE],
    };
  });
  return [...skills, ...byAbility('check'), ...byAbility('save')];
}
