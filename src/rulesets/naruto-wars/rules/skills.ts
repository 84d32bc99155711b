import { bonusesTo, invalid, lookup, type Modifier, nameOf, unlessZero } from '../../../engine/kit.ts';
import { type Ability, SKILLS, type Skill } from '../entries.ts';
import type { Ninja, Situation } from '../game.ts';
import { abilityPart } from './abilities.ts';

export interface KnownSkill {
  id: string;
  name: string;
  /** Absent for a skill that only the sheet names. */
  ability?: Ability;
}

/** E-1: the skills that a bonus to stealth or awareness adds to. */
const KINDS = { hide: ['stealth'], 'move-silently': ['stealth'], spot: ['awareness'], listen: ['awareness'] };

export function isKnowledge(id: string): boolean {
  return id.startsWith('knowledge');
}

export function skillOf(table: Situation, ninja: Ninja, id: string, path = 'skill'): KnownSkill {
  const entry = lookup(table.entries<Skill>('skills'), id);
  const ability = entry?.ability ?? (isKnowledge(id) ? 'int' : lookup(SKILLS, id));
  if (!ability && lookup(ninja.sheet.skills, id) === undefined) invalid(`${path}: there is no skill "${id}".`);
  return { id, name: nameOf(id, entry), ability };
}

/** Every skill that the character could roll, by name. */
export function skillsOf(table: Situation, ninja: Ninja): KnownSkill[] {
  return Object.keys({ ...SKILLS, ...table.entries('skills'), ...ninja.sheet.skills })
    .map((id) => skillOf(table, ninja, id))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function skillParts(table: Situation, ninja: Ninja, { id, ability }: KnownSkill): Modifier[] {
  const ranks = unlessZero('Ranks', lookup(ninja.sheet.skills, id));
  return [
    ...ranks,
    ...(ability ? [abilityPart(ninja, ability)] : []),
    ...bonusesTo(table, ninja, 'checks', id, ...(lookup(KINDS, id) ?? [])),
  ];
}
