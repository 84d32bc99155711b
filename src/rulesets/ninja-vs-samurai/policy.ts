import {
  engage,
  type Fight,
  HIDDEN,
  type Legs,
  meanOf,
  nameOf,
  notApplied,
  notUsed,
  type Ploy,
  type Policy,
  sumOf,
  targetsFor,
} from '../../engine/kit.ts';
import { attack, BARE_HANDS, reachOf } from './attack.ts';
import { variablesOf } from './attributes.ts';
import type { NinjaVsSamurai, Warrior } from './game.ts';
import { move, strideOf } from './move.ts';
import type { Weapon } from './sheet.ts';
import { staminaLeft } from './stamina.ts';
import { stealthModifiers } from './stealth.ts';
import { useTechnique } from './technique.ts';
import { UNDERWATER } from './water.ts';

type Battle = Fight<NinjaVsSamurai>;

/** A blow that armour stops still draws a Reaction Roll, so it is worth a little. */
const LEAST_WORTH = 0.01;

function harmOf(actor: Warrior, damage: string | number): (target: Warrior) => number {
  const mean = meanOf(damage, () => variablesOf(actor)) + actor.sheet.attributes.strength;
  return (target) => Math.max(LEAST_WORTH * Math.max(1, mean), mean - target.sheet.armor);
}

function weaponPloy(fight: Battle, actor: Warrior, id: string | undefined, weapon: Weapon): Ploy<NinjaVsSamurai> {
  const reach = reachOf(actor, weapon);
  return {
    reach: reach === 'melee' ? 1 : (reach ?? Infinity),
    worth: harmOf(actor, weapon.damage),
    use: (_where, target) => fight.send(attack, { actor: actor.id, target: target.id, weapon: id }),
  };
}

function ploysOf(fight: Battle, actor: Warrior): Ploy<NinjaVsSamurai>[] {
  const { weapons, techniques, ki } = actor.sheet;
  const ploys = Object.entries(weapons).map(([id, weapon]) => weaponPloy(fight, actor, id, weapon));
  if (!ploys.some(({ reach }) => reach >= 1)) ploys.push(weaponPloy(fight, actor, undefined, BARE_HANDS));
  for (const [id, { damage, heal, ki: cost, range }] of Object.entries(techniques)) {
    if (cost > ki || (damage === undefined && !heal)) continue;
    ploys.push({
      helps: damage === undefined,
      reach: range || Infinity,
      worth: damage === undefined ? () => meanOf(heal, () => variablesOf(actor)) : harmOf(actor, damage),
      use: (where) => fight.send(useTechnique, { actor: actor.id, technique: id, ...where }),
    });
  }
  return ploys;
}

/** NS-7, NS-13: the hidden walk, to keep their Sneak Attack. */
function legsOf(fight: Battle, actor: Warrior, stamina: number): Legs {
  const run = !actor.effect(HIDDEN);
  const { each, once } = strideOf(fight, actor, run);
  const yards = (spent: number): number => (spent > 0 && each > 0 ? spent * each + once : 0);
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
      if (!engage(fight, actor, ploysOf(fight, actor), legsOf(fight, actor, stamina), foes)) return;
    }
  },

  resources: ({ sheet }) => ({ Ki: sheet.ki }),

  unmodelled(table, warrior) {
    const { techniques, weapons } = warrior.sheet;
    const notes = Object.entries(techniques).flatMap(([id, technique]) => {
      const name = nameOf(id, technique);
      if (technique.damage === undefined && !technique.heal) return [notUsed(name)];
      return technique.manual || technique.conditions.length ? [notApplied(table, name)] : [];
    });
    const manual = Object.entries(weapons).filter(([, weapon]) => weapon.manual);
    return [
      ...(sumOf(stealthModifiers(warrior)) > 0 ? [NO_SNEAKING] : []),
      ...notes,
      ...manual.map(([id, weapon]) => notApplied(table, nameOf(id, weapon))),
    ];
  },
};
