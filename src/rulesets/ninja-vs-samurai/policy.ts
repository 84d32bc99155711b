import {
  type Command,
  commandOf,
  type FightOption,
  HIDDEN,
  type Policy,
  purposeOf,
  sumOf,
  TechniqueOptions,
  type Weights,
} from '../../engine/kit.ts';
import type { NinjaVsSamurai, Situation, Warrior } from './game.ts';
import { stand } from './rules/afflictions.ts';
import { techniques, weapons } from './rules/arsenal.ts';
import { attack, BARE_HANDS, reachOf } from './rules/attack.ts';
import { CLIMBING, FRIGHTENED, HELD, HOLDING, KNOCKED_DOWN, UNDERWATER } from './rules/conditions.ts';
import { release, struggle } from './rules/grab.ts';
import { items } from './rules/items.ts';
import { move, strideOf } from './rules/move.ts';
import { climb } from './rules/obstacles.ts';
import { staminaLeft } from './rules/stamina.ts';
import { sneak, stealthModifiers } from './rules/stealth.ts';
import { damageModifiers } from './rules/strike.ts';
import { surface } from './rules/water.ts';

/** A guess, since nobody is told another side's numbers. */
const HITS = 0.65;
/** A blow that does nothing still draws a Reaction Roll, so it is worth a little. */
const LEAST_DAMAGE = 0.01;
/** The Stealth from which sneaking in a fight is worth trying. */
const STEALTHY = 3;

const weights: Weights = {
  turn: 14,
  bonuses: { attack: 2, defense: 1.5, damage: 1, speed: 1, evasion: 1.5, fear: 2 },
  conditions: { [HIDDEN]: 8 },
};

function appraise(
  table: Situation,
  { user, technique }: { user: Warrior; technique: { damage?: unknown } },
  option: FightOption,
): void {
  if (technique.damage === undefined) return;
  option.chance = HITS;
  option.damage = Math.max(LEAST_DAMAGE, option.damage + sumOf(damageModifiers(table, user)));
}

const lists = [
  new TechniqueOptions({
    kind: weapons,
    weights,
    appraise(table, use, option) {
      const reach = reachOf(use.user, use.entry);
      option.purpose = { ...option.purpose, reach: reach === 'melee' ? 1 : (reach ?? Infinity) };
      appraise(table, use, option);
    },
  }),
  new TechniqueOptions({ kind: techniques, weights, appraise }),
  new TechniqueOptions({ kind: items.kind, weights, appraise }),
];

/** What keeps a warrior from fighting, each with its remedy. */
const HINDRANCES: [condition: string, remedy: Pick<Command, 'type'>, why: string][] = [
  [HELD, struggle, 'It is held.'],
  [KNOCKED_DOWN, stand, 'It is knocked down.'],
  [HOLDING, release, 'It cannot move while it holds somebody.'],
  [CLIMBING, climb, 'It is part of the way up.'],
  [UNDERWATER, surface, 'It comes up to fight.'],
];

export const policy: Policy<NinjaVsSamurai> = {
  name: 'Every last Stamina',
  summary:
    'Runs, or walks while hidden, and fights until its Stamina is gone. Sneaks if it is good at it, makes every ' +
    'Reaction Roll, and leaves the knocked out alone.',
  weights,

  options(table, actor) {
    const options: FightOption[] = [];
    if (staminaLeft(table, actor) === 0) return options;
    for (const list of lists) list.addTo(options, table, actor);
    if (options.some(({ command, purpose }) => command.type === attack.type && purpose.reach >= 1)) return options;
    const purpose = purposeOf(table, weights, 'bare hands', BARE_HANDS, 1);
    const fists = { id: 'bare hands', purpose, command: commandOf(attack, { actor: actor.id }), chance: 1, damage: 0 };
    appraise(table, { user: actor, technique: BARE_HANDS }, fists);
    return [...options, fists];
  },

  /** NS-7, NS-13, NS-31: the hidden walk, to keep their Sneak Attack, and the frightened stay put. */
  mobility(table, actor) {
    const run = !actor.effect(HIDDEN) && !actor.effect(KNOCKED_DOWN);
    const stamina = actor.effect(FRIGHTENED) || actor.effect(CLIMBING) ? 0 : staminaLeft(table, actor);
    const { each, once } = strideOf(table, actor, run);
    const yards = (spent: number): number => (spent > 0 && each > 0 ? spent * each + once : 0);
    return {
      stride: yards(stamina - 1),
      dash: yards(stamina),
      command: (to) => commandOf(move, { actor: actor.id, to, run }),
    };
  },

  recover(table, actor) {
    const [, remedy, why = ''] = (actor.effects.length > 0 && HINDRANCES.find(([name]) => actor.effect(name))) || [];
    return remedy && staminaLeft(table, actor) > 0
      ? { command: { type: remedy.type, actor: actor.id }, why }
      : undefined;
  },

  hide: (table, actor) =>
    sumOf(stealthModifiers(table, actor)) >= STEALTHY
      ? { command: commandOf(sneak, { actor: actor.id }), free: true }
      : undefined,

  // S-11: with no GM to say otherwise, a wall with no height reaches the ceiling.
  answer: (_play, { decision }) => (decision === 'climbable' ? false : undefined),

  resources: ({ sheet }) => ({ Ki: sheet.ki }),

  unmodelled: (table, warrior) => lists.flatMap((list) => list.unmodelled(table, warrior)),
};
