import {
  engage,
  FELT,
  type Fight,
  findCondition,
  HIDDEN,
  type Mobility,
  meanOf,
  nameOf,
  notApplied,
  notUsed,
  obstaclesTo,
  type Policy,
  preventedBy,
  resistanceOf,
  sumOf,
  type Tactic,
  type Technique,
  targetsFor,
  type Use,
  usesOf,
} from '../../engine/kit.ts';
import type { NinjaVsSamurai, Warrior } from './game.ts';
import { techniques, weapons } from './rules/arsenal.ts';
import { attack, BARE_HANDS, reachOf } from './rules/attack.ts';
import { variablesOf } from './rules/attributes.ts';
import { UNDERWATER } from './rules/conditions.ts';
import { items } from './rules/items.ts';
import { move, strideOf } from './rules/move.ts';
import { staminaLeft } from './rules/stamina.ts';
import { stealthModifiers } from './rules/stealth.ts';
import { damageModifiers } from './rules/strike.ts';
import { useTechnique } from './rules/technique.ts';
import type { Art, Weapon } from './sheet.ts';

type Battle = Fight<NinjaVsSamurai>;

/** A blow that armour stops still draws a Reaction Roll, so it is worth a little. */
const LEAST_WORTH = 0.01;

function harmOf(fight: Battle, actor: Warrior, technique: Technique): (target: Warrior) => number {
  const mean = meanOf(technique.damage, () => variablesOf(actor)) + sumOf(damageModifiers(fight, actor));
  return (target) => {
    const felt = mean * FELT[resistanceOf(fight, target, technique)];
    return Math.max(LEAST_WORTH * Math.max(1, felt), felt - target.sheet.armor);
  };
}

function weaponTactic(fight: Battle, actor: Warrior, id: string | undefined, weapon: Weapon): Tactic<NinjaVsSamurai> {
  const reach = reachOf(actor, weapon);
  return {
    reach: reach === 'melee' ? 1 : (reach ?? Infinity),
    worth: harmOf(fight, actor, weapon),
    use: (_where, target) => fight.send(attack, { actor: actor.id, target: target.id, weapon: id }),
  };
}

function isFoughtWith({ damage, heal, negate, self }: Art): boolean {
  return !negate && (damage === undefined ? Boolean(heal) : !self);
}

function artTactic(fight: Battle, { user, id, technique }: Use<NinjaVsSamurai, Art>): Tactic<NinjaVsSamurai> {
  const { damage, heal, range, area, self } = technique;
  const healing = (patient: Warrior): number => (self && patient !== user ? 0 : meanOf(heal, () => variablesOf(user)));
  return {
    helps: damage === undefined,
    reach: area && area.shape !== 'radius' ? area.size : (range ?? Infinity),
    area,
    worth: damage === undefined ? healing : harmOf(fight, user, technique),
    use: (where) => fight.send(useTechnique, { actor: user.id, technique: id, ...where }),
  };
}

function tacticsOf(fight: Battle, actor: Warrior): Tactic<NinjaVsSamurai>[] {
  const isReady = <Entry>(use: Use<NinjaVsSamurai, Entry>): boolean => obstaclesTo(fight, use).length === 0;
  const armed = usesOf(fight, weapons, actor).filter(isReady);
  const tactics = armed.map(({ id, entry }) => weaponTactic(fight, actor, id, entry));
  if (!tactics.some(({ reach }) => reach >= 1)) tactics.push(weaponTactic(fight, actor, undefined, BARE_HANDS));
  const arts = usesOf(fight, techniques, actor).filter((use) => isFoughtWith(use.entry) && isReady(use));
  return [...tactics, ...arts.map((use) => artTactic(fight, use))];
}

/** NS-7, NS-13: the hidden walk, to keep their Sneak Attack. */
function mobilityOf(fight: Battle, actor: Warrior, stamina: number): Mobility {
  const isFree = !preventedBy(fight, actor, 'moving');
  const run = !actor.effect(HIDDEN);
  const { each, once } = strideOf(fight, actor, run);
  const yards = (spent: number): number => (isFree && spent > 0 && each > 0 ? spent * each + once : 0);
  return {
    stride: yards(stamina - 1),
    dash: yards(stamina),
    move: ({ cell }) => fight.send(move, { actor: actor.id, to: cell, run }),
  };
}

/** However much Stamina a sheet claims, a melee ends. */
const MOST_ACTIONS = 1_000;
const NO_SNEAKING = 'Stealth is not used to hide, so only those who start hidden make a Sneak Attack.';

export const policy: Policy<NinjaVsSamurai> = {
  name: 'Every last Stamina',
  summary:
    'Runs at the nearest foe, or walks while hidden, and spends all Stamina on the hardest-hitting weapon or ' +
    'technique against the weakest foe in reach. Heals the badly hurt, makes every Reaction Roll, ' +
    'and leaves the knocked out alone.',

  takeTurn(fight, actor) {
    for (let actions = 0; actions < MOST_ACTIONS; actions++) {
      const stamina = staminaLeft(fight, actor);
      if (stamina === 0) return;
      const foes = targetsFor(fight, actor).filter((foe) => !foe.effect(UNDERWATER));
      if (!engage(fight, actor, tacticsOf(fight, actor), mobilityOf(fight, actor, stamina), foes)) return;
    }
  },

  resources: ({ sheet }) => ({ Ki: sheet.ki }),

  unmodelled(table, warrior) {
    const { sheet } = warrior;
    const notes = Object.entries(sheet.techniques).flatMap(([id, technique]) => {
      const name = nameOf(id, technique);
      if (!isFoughtWith(technique)) return [notUsed(name)];
      return technique.manual || technique.conditions.some((one) => !findCondition(table, one))
        ? [notApplied(table, name)]
        : [];
    });
    const manual = Object.entries(sheet.weapons).filter(([, weapon]) => weapon.manual);
    return [
      ...(sumOf(stealthModifiers(table, warrior)) > 0 ? [NO_SNEAKING] : []),
      ...notes,
      ...items.offers(table, warrior, '').map(({ label }) => notUsed(label)),
      ...manual.map(([id, weapon]) => notApplied(table, nameOf(id, weapon))),
    ];
  },
};
