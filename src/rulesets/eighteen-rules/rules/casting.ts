// What it takes to use a technique, and the numbers that it is used with.
import {
  bonusesTo,
  findUse,
  lookup,
  type Modifier,
  modifier,
  nameOf,
  type Obstacle,
  sumOf,
  type TechniqueKind,
  titleOf,
  type Use,
  unlessZero,
  usesOf,
  words,
} from '../../../engine/kit.ts';
import type { EighteenRules, Ninja, Play, Situation } from '../game.ts';
import { type Ability, type Art, BODILY_SCHOOLS, ONE_HANDED_SEALS, readArt, STUDIED_SCHOOLS } from '../sheet.ts';
import { abilityModifier, type D20, type Edge, rollD20 } from './d20.ts';
import { isAboveRank } from './rank.ts';
import { canReact, spend } from './turn.ts';

export type Casting = Use<EighteenRules, Art>;

export const techniques: TechniqueKind<EighteenRules, Art> = {
  command: 'technique',
  noun: 'technique',
  rule: 'ER-15',
  entriesOf: (_table, user) => user.sheet.techniques,
  read: readArt,
  obstacles,
  spendAction: (play, { user, entry }, reacting) => spend(play, user, reacting ? 'reaction' : entry.action),
  hasReaction: canReact,
};

export function castingsOf(table: Situation, user: Ninja): Casting[] {
  return usesOf(table, techniques, user);
}

export function castingOf(table: Situation, user: Ninja, id: string): Casting {
  return findUse(table, techniques, user, id);
}

/** ER-12: a technique uses the ability that it names, or else its school's. */
function abilityOf({ user, entry }: Casting): Ability {
  if (entry.ability) return entry.ability;
  const school = entry.school.toLowerCase();
  const { pow, dex } = user.sheet.abilities;
  if (BODILY_SCHOOLS.includes(school)) return dex > pow ? 'dex' : 'pow';
  return STUDIED_SCHOOLS.includes(school) ? 'int' : 'wis';
}

export function attackParts(table: Situation, casting: Casting): Modifier[] {
  const { user } = casting;
  return [
    modifier('Technique bonus', user.sheet.techniqueBonus),
    abilityModifier(user, abilityOf(casting)),
    ...bonusesTo(table, user, 'technique'),
  ];
}

/** ER-12: a technique's DC is its attack bonus and proficiency, on top of any base that the house rules set. */
function dcParts(table: Situation, casting: Casting): Modifier[] {
  const { dcBase } = table.houseRules;
  const base = unlessZero('Base', dcBase);
  return [...base, ...attackParts(table, casting), modifier('Proficiency', casting.user.sheet.proficiency)];
}

export function dcOf(table: Situation, casting: Casting): number {
  return sumOf(dcParts(table, casting));
}

/** ER-15: a technique's attack is a d20 plus its attack bonus. */
export function rollAttack(play: Play, casting: Casting, rule: string, edge?: Edge): D20 {
  return rollD20(play, casting.user, {
    label: words`${casting.called} attack`,
    rule,
    is: ['attack'],
    modifiers: attackParts(play, casting),
    edge,
  });
}

/** ER-14, ER-18: hands and rank. */
function obstacles(table: Situation, { user, name, entry }: Casting): Obstacle[] {
  const { holding, rank } = user.sheet;
  const oneHandedSeals = user.sheet.oneHandedSeals || sumOf(bonusesTo(table, user, ONE_HANDED_SEALS)) > 0;
  const found = [];
  if (holding.length > (oneHandedSeals ? 1 : 0) && !BODILY_SCHOOLS.includes(entry.school.toLowerCase())) {
    const held = [...new Set(holding)].map((id) => nameOf(id, lookup(user.sheet.weapons, id))).join(' and ');
    const needed = oneHandedSeals ? 'one hand' : 'both hands';
    found.push({ rule: 'ER-14', message: `${name} needs ${needed} free, and ${user.name} holds ${held}.` });
  }
  if (entry.kekkeiGenkai && isAboveRank(table, entry.rank, user)) {
    const needed = titleOf(entry.rank ?? '');
    const message = `${name} is a Kekkei Genkai of ${needed} rank, and ${user.name}'s rank is ${titleOf(rank)}.`;
    found.push({ rule: 'ER-18', message });
  }
  return found;
}
