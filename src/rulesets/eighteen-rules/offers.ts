// What a character can do in a fight and on a roll.
import { type Icon, type Input, lookup, nameOf, type Offer, signed, titleOf } from '../../engine/kit.ts';
import { isWielded } from './attack.ts';
import { type Casting, castingsOf, dcOf, isHostile, obstaclesTo } from './casting.ts';
import { ABILITY_CHOICES } from './form.ts';
import type { Ninja, Table } from './game.ts';
import { ABILITIES, ABILITY_NAMES, SKILLS, type Technique, variablesOf } from './sheet.ts';
import { needsTargets } from './targets.ts';

const EDGE: Input[] = [
  { field: 'advantage', label: 'Advantage', kind: 'number', min: 0, max: 6, optional: true },
  { field: 'disadvantage', label: 'Disadvantage', kind: 'number', min: 0, max: 6, optional: true },
  { field: 'bonus', label: 'Bonus', kind: 'number', min: -30, max: 30, optional: true, advanced: true },
];
const DC: Input = { field: 'dc', label: 'DC', kind: 'number', min: 0, max: 60, optional: true, gmOnly: true };

/** "End turn" makes the fifth. */
const MOST_PRIMARY = 4;

/** "1d8+@pow" as its user reads it: "1d8+3". */
function diceOf(user: Ninja, dice: string | number): string {
  const variables = variablesOf(user.sheet);
  return `${dice}`.replace(/@(\w+)/g, (written, name) => `${lookup(variables, name) ?? written}`).replaceAll('+-', '-');
}

export function summaryOf({ user, technique }: Casting): string {
  const { action, damage, damageType, heal, area, save, push, conditions, cost } = technique;
  const parts = [
    action !== 'main' && action,
    damage && `${diceOf(user, damage)} ${damageType ?? 'damage'}`,
    heal && `heals ${diceOf(user, heal)}`,
    area && `${area.size} ft ${area.shape}`,
    save && `${titleOf(save)} save`,
    push && `push ${push} ft`,
    ...conditions,
    cost && `${cost} chakra`,
  ];
  return parts.filter(Boolean).join(', ');
}

function iconOf({ damageType, heal, school, action }: Technique): Icon {
  if (action === 'reaction') return 'shield';
  if (school === 'taijutsu') return 'fist';
  if (school === 'kenjutsu') return 'blade';
  if (damageType === 'fire') return 'flame';
  return heal ? 'heal' : 'spark';
}

function techniqueInputs(table: Table, technique: Technique): Input[] {
  const { area } = technique;
  const onlyHeals = Boolean(technique.heal) && !isHostile(technique);
  const among = onlyHeals ? 'allies' : technique.damage ? 'others' : 'anyone';
  const optional = !needsTargets(technique);
  const aiming: Input = area
    ? { field: 'aim', label: 'Aim', kind: 'area', area: { shape: area.shape, size: table.cells(area.size) } }
    : { field: 'targets', label: 'Targets', kind: 'characters', among, optional };
  return onlyHeals ? [aiming] : [aiming, ...EDGE];
}

function techniqueOffer(table: Table, casting: Casting): Offer {
  const { user, id, name, technique } = casting;
  const locked = obstaclesTo(table, casting).some(({ rule }) => rule === 'ER-18');
  return {
    id: `technique:${id}`,
    label: name,
    group: 'Fight',
    icon: iconOf(technique),
    hint: summaryOf(casting),
    verb: 'use',
    noun: id,
    primary: technique.action !== 'reaction' && !locked,
    command: { type: 'technique', actor: user.id, technique: id },
    inputs: techniqueInputs(table, technique),
  };
}

function weaponOffers(ninja: Ninja): Offer[] {
  return Object.entries(ninja.sheet.weapons).map(([id, weapon]) => {
    const { damage, damageType = 'damage', ability, range } = weapon;
    const bonus = ninja.sheet.abilities[ability];
    return {
      id: `attack:${id}`,
      label: nameOf(id, weapon),
      group: 'Fight',
      icon: range === undefined ? 'blade' : 'throw',
      hint: `${damage}${bonus ? signed(bonus) : ''} ${damageType}, ${range === undefined ? 'melee' : `${range} ft`}`,
      verb: 'attack',
      noun: id,
      primary: isWielded(ninja, id),
      command: { type: 'attack', actor: ninja.id, weapon: id },
      inputs: [{ field: 'target', label: 'Target', kind: 'character', among: 'others' }, ...EDGE],
    };
  });
}

/** Held weapons come first, then techniques in the sheet's order. */
export function fightOffers(table: Table, ninja: Ninja): Offer[] {
  const offers = [...weaponOffers(ninja), ...castingsOf(ninja).map((casting) => techniqueOffer(table, casting))];
  const nearest = offers.filter(({ primary }) => primary).slice(0, MOST_PRIMARY);
  return offers.map((offer) => ({ ...offer, primary: nearest.includes(offer) }));
}

/** The GM sets up a clash with any two techniques. A player is offered one when a technique comes at them. */
export function clashOffers(table: Table, ninja: Ninja): Offer[] {
  const label = (casting: Casting): string => `${casting.name} (DC ${dcOf(table, casting)})`;
  const own = castingsOf(ninja).map((casting) => ({ value: casting.id, label: label(casting) }));
  const answers = table
    .foesOf(ninja)
    .filter((foe) => !foe.isOut)
    .flatMap(castingsOf)
    .map((one) => ({ value: { actor: one.user.id, technique: one.id }, label: `${one.user.name}: ${label(one)}` }));
  if (own.length === 0 || answers.length === 0) return [];
  const inputs: Input[] = [
    { field: 'against', label: 'Against', kind: 'choice', options: answers },
    { field: 'technique', label: 'With', kind: 'choice', options: own },
  ];
  const command = { type: 'clash', actor: ninja.id };
  return [{ id: 'clash', label: 'Clash', group: 'Fight', icon: 'spark', verb: 'clash', gmOnly: true, command, inputs }];
}

export function moveOffer({ id }: Ninja): Offer {
  const inputs: Input[] = [{ field: 'to', label: 'To', kind: 'cell' }];
  return {
    id: 'move',
    label: 'Move',
    group: 'Other',
    icon: 'move',
    verb: 'move',
    command: { type: 'move', actor: id },
    inputs,
  };
}

export function rollOffers({ id: actor, sheet }: Ninja): Offer[] {
  const byAbility = (kind: 'check' | 'save'): Offer[] =>
    ABILITIES.map((ability) => ({
      id: `${kind}:${ability}`,
      label: `${ABILITY_NAMES[ability]} ${kind}`,
      group: 'Checks',
      icon: kind === 'save' ? 'shield' : 'dice',
      hint: signed(sheet.abilities[ability]),
      verb: kind,
      noun: ability,
      callable: true,
      command: { type: 'check', actor, ability, ...(kind === 'save' && { save: true }) },
      inputs: [DC, ...EDGE],
    }));
  const skills = Object.keys({ ...sheet.skills, ...SKILLS }).map((skill): Offer => {
    const bonus = lookup(sheet.skills, skill) ?? 0;
    const usual = lookup(SKILLS, skill);
    const ability: Input = { field: 'ability', label: 'Ability', kind: 'choice', options: ABILITY_CHOICES };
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
      inputs: [usual ? { ...ability, initial: usual, advanced: true } : ability, DC, ...EDGE],
    };
  });
  return [...skills, ...byAbility('check'), ...byAbility('save')];
}
