import {
  commandOf,
  d20Chance,
  leftToGm,
  meanOf,
  nameOf,
  type Ploy,
  type Policy,
  purposeOf,
  Shelf,
  sumOf,
  type Worths,
} from '../../engine/kit.ts';
import type { Weapon } from './entries.ts';
import type { NarutoWars, Ninja, Situation } from './game.ts';
import { variablesOf } from './rules/abilities.ts';
import { ACTION_POINT } from './rules/action-points.ts';
import { ATTACK_ROLL, attack, attackParts, damageParts, UNARMED } from './rules/attack.ts';
import { type ArtUse, GEAR, JUTSU, pointObstacle, TALENTS } from './rules/kinds.ts';
import { move, strideLeft } from './rules/move.ts';
import { hasAttackAction } from './rules/turn.ts';

/** An action point is spent on a roll that is short by no more than this. */
const NEAR_MISS = 4;
/** Guesses, since nobody is told another side's numbers (NW-16). */
const USUAL = { defense: 14, dc: 15, failsSave: 0.55 };
/** In hit points: a point of ability damage, and a negative level. */
const SAPPED = { ability: 1.5, level: 5 };

const worths: Worths = { turn: 4, bonuses: { attack: 0.4, defense: 0.3, damage: 0.6, saves: 0.1, speed: 0.02 } };

function mean(user: Ninja, amount: string | number | undefined): number {
  return meanOf(amount, () => variablesOf(user));
}

function hitChance(table: Situation, actor: Ninja, kind: Weapon['kind']): number {
  return d20Chance(USUAL.defense - sumOf(attackParts(table, actor, kind)));
}

function weaponPloy(table: Situation, actor: Ninja, id: string | undefined, weapon: Weapon): Ploy {
  const { kind, range = Infinity } = weapon;
  return {
    id: id ?? 'unarmed',
    purpose: purposeOf(table, worths, id ?? 'unarmed', weapon, kind === 'melee' ? 1 : table.cells(range)),
    command: commandOf(attack, { actor: actor.id, weapon: id }),
    chance: hitChance(table, actor, kind),
    damage: Math.max(
      1,
      mean(actor, weapon.damage) + mean(actor, weapon.extra) + sumOf(damageParts(table, actor, kind)),
    ),
  };
}

function appraise(table: Situation, { user, entry }: ArtUse, ploy: Ploy): void {
  const { attack, save, half, abilityDamage, energyDrain = 0 } = entry;
  const lands = attack ? hitChance(table, user, attack) : save ? USUAL.failsSave : 1;
  ploy.chance = half ? (1 + lands) / 2 : lands;
  ploy.damage += (abilityDamage ? 2 * SAPPED.ability : 0) + energyDrain * SAPPED.level;
}

const jutsu = new Shelf({ kind: JUTSU, field: 'jutsu', worths, appraise });
const gear = new Shelf({
  kind: GEAR,
  field: 'gear',
  worths,
  appraise,
  isStocked: ({ consumable, count = 0 }: Partial<Ninja['sheet']['gear'][string]>) => Boolean(consumable) && count > 0,
  isOpen: (_table, { user }) => !user.profile.summoned?.copy,
});
/** NW-30: a talent costs no action. The last action point is kept for a roll, or for healing. */
const talents = new Shelf({
  kind: TALENTS,
  field: 'feature',
  worths,
  isOpen: (table, { user, entry }) =>
    !entry.actionPoint || (user.sheet.actionPoints > (entry.heal ? 0 : 1) && !pointObstacle(table, user, entry)),
  appraise(table, use, ploy) {
    appraise(table, use, ploy);
    ploy.free = true;
  },
});

export const policy: Policy<NarutoWars> = {
  name: 'Press the attack',
  summary:
    'Fights on while disabled, and leaves the dying alone. Calls on a talent before a blow while it has action ' +
    `points to spare, and spends one on a roll that looks ${NEAR_MISS} or less short.`,
  worths,

  ploys(table, actor) {
    const ploys: Ploy[] = [];
    if (hasAttackAction(table, actor)) {
      for (const [id, weapon] of Object.entries(actor.sheet.weapons)) ploys.push(weaponPloy(table, actor, id, weapon));
      if (ploys.length === 0) ploys.push(weaponPloy(table, actor, undefined, UNARMED));
      jutsu.addTo(ploys, table, actor);
      gear.addTo(ploys, table, actor);
    }
    talents.addTo(ploys, table, actor);
    return ploys;
  },

  mobility: (table, actor) => ({
    stride: strideLeft(table, actor, true),
    dash: strideLeft(table, actor, false),
    command: (to) => commandOf(move, { actor: actor.id, to }),
  }),

  answer(play, { decision, subject }) {
    const { lastRoll } = play;
    if (decision !== ACTION_POINT || subject === 'gm' || !lastRoll) return undefined;
    const isDying = play.character(subject.id).has('dying');
    const short = (lastRoll.purpose === ATTACK_ROLL ? USUAL.defense : isDying ? 20 : USUAL.dc) - lastRoll.total;
    return short > 0 && short <= NEAR_MISS;
  },

  resources({ sheet: { actionPoints, chakra = 0, gear } }) {
    const resources: Record<string, number> = { 'Action points': actionPoints, Chakra: chakra };
    for (const [id, one] of Object.entries(gear)) if (one.consumable) resources[nameOf(id, one)] = one.count;
    return resources;
  },

  unmodelled: (table, ninja) => [
    ...leftToGm(table, ninja.sheet.weapons),
    ...[jutsu, gear, talents].flatMap((shelf) => shelf.unmodelled(table, ninja)),
  ],
};
