import {
  commandOf,
  d20Chance,
  type FightOption,
  leftToGm,
  meanFor,
  nameOf,
  type Policy,
  perSheetAndEffects,
  purposeOf,
  sumOf,
  TechniqueOptions,
  type Weights,
} from '../../engine/kit.ts';
import type { Weapon } from './entries.ts';
import type { NarutoWars, Ninja, Situation } from './game.ts';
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

const weights: Weights = { turn: 4, bonuses: { attack: 0.4, defense: 0.3, damage: 0.6, saves: 0.1, speed: 0.02 } };

function hitChance(table: Situation, actor: Ninja, kind: Weapon['kind']): number {
  return d20Chance(USUAL.defense - sumOf(attackParts(table, actor, kind)));
}

function weaponOption(table: Situation, actor: Ninja, id: string | undefined, weapon: Weapon): FightOption {
  const { kind, range = Infinity } = weapon;
  return {
    id: id ?? 'unarmed',
    purpose: purposeOf(table, weights, id ?? 'unarmed', weapon, kind === 'melee' ? 1 : table.cells(range)),
    command: commandOf(attack, { actor: actor.id, weapon: id }),
    chance: hitChance(table, actor, kind),
    damage: Math.max(
      1,
      meanFor(table, actor, weapon.damage) +
        meanFor(table, actor, weapon.extra) +
        sumOf(damageParts(table, actor, kind)),
    ),
  };
}

const weaponOptions = perSheetAndEffects((table: Situation, actor: Ninja): FightOption[] => {
  const armed = Object.entries(actor.sheet.weapons).map(([id, weapon]) => weaponOption(table, actor, id, weapon));
  return armed.length > 0 ? armed : [weaponOption(table, actor, undefined, UNARMED)];
});

function appraise(table: Situation, { user, entry }: ArtUse, option: FightOption): void {
  const { attack, save, half, abilityDamage, energyDrain = 0 } = entry;
  const lands = attack ? hitChance(table, user, attack) : save ? USUAL.failsSave : 1;
  option.chance = half ? (1 + lands) / 2 : lands;
  option.damage += (abilityDamage ? 2 * SAPPED.ability : 0) + energyDrain * SAPPED.level;
}

const jutsu = new TechniqueOptions({ kind: JUTSU, weights, appraise });
const gear = new TechniqueOptions({
  kind: GEAR,
  weights,
  appraise,
  isStocked: ({ consumable, count = 0 }: Partial<Ninja['sheet']['gear'][string]>) => Boolean(consumable) && count > 0,
  isOpen: (_table, { user }) => !user.profile.summoned?.copy,
});
/** NW-30: a talent costs no action. The last action point is kept for a roll, or for healing. */
const talents = new TechniqueOptions({
  kind: TALENTS,
  weights,
  isOpen: (table, { user, entry }) =>
    !entry.actionPoint || (user.sheet.actionPoints > (entry.heal ? 0 : 1) && !pointObstacle(table, user, entry)),
  appraise(table, use, option) {
    appraise(table, use, option);
    option.free = true;
  },
});

export const policy: Policy<NarutoWars> = {
  name: 'Press the attack',
  summary:
    'Fights on while disabled, and leaves the dying alone. Calls on a talent before a blow while it has action ' +
    `points to spare, and spends one on a roll that looks ${NEAR_MISS} or less short.`,
  weights,

  options(table, actor) {
    const options: FightOption[] = [];
    if (hasAttackAction(table, actor)) {
      options.push(...weaponOptions(table, actor));
      jutsu.addTo(options, table, actor);
      gear.addTo(options, table, actor);
    }
    talents.addTo(options, table, actor);
    return options;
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
    ...[jutsu, gear, talents].flatMap((list) => list.unmodelled(table, ninja)),
  ],
};
