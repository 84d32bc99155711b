import {
  cellsLeft,
  commandOf,
  d20Chance,
  type FightOption,
  meanFor,
  obstaclesTo,
  type Policy,
  perSheetAndEffects,
  purposeOf,
  type Technique,
  TechniqueOptions,
  titleOf,
  usesOf,
  type Weights,
} from '../../engine/kit.ts';
import type { Ninja, Situation, ToolsAndSkills } from './game.ts';
import { carried, type ToolUse, tools } from './rules/bag.ts';
import { castings, hidingCastings } from './rules/casting.ts';
import { hideAction, search } from './rules/hiding.ts';
import { hasTried, holdOf, holdsOn, resist } from './rules/resist.ts';
import { strike } from './rules/strike.ts';
import { damageDice, type Tool } from './rules/tool.ts';
import { setTrap } from './rules/traps.ts';
import { move } from './rules/turn.ts';

/** A guess at the better of a foe's Dex and Str, since nobody is told another side's numbers. */
const USUAL_DEFENSE = 2;
/** The Hide skill from which hiding in a fight is worth an action. */
const STEALTHY = 2;
const STRIKE: Technique = { name: 'a strike', hostile: true };

const weights: Weights = {
  turn: 3,
  bonuses: { attack: 0.3, defense: 0.2, damage: 0.5, speed: 0.02 },
  // Each may be resisted at once.
  conditions: {
    'stun-physical': -1.5,
    'stun-neural': -1.5,
    'stun-mental': -1.5,
    'seal-chakra': -0.7,
    'seal-elemental': -0.4,
  },
};

/** TS-5: an opposed d20 is won about as often as a plain one shows 11 or more. */
function hitChance(bonus: number): number {
  return d20Chance(11.5 + USUAL_DEFENSE - bonus);
}

/** TS-6: a full volley by Dex, or one by Str if that promises more. */
function appraiseThrow(table: Situation, { user, entry: tool }: ToolUse, option: FightOption): void {
  if (tool.use === 'give') return;
  const { dex, str } = user.sheet.stats;
  const one = meanFor(table, user, damageDice(tool, user.sheet));
  const count = table.houseRules.volleyDamage === 'each' ? Math.min(tool.volley, carried(user, tool)) : 1;
  const byDex = { stat: 'dex', count, chance: hitChance(dex + 1 - count), damage: one * count };
  const byStr = { stat: 'str', count: 1, chance: hitChance(str), damage: one + (tool.addsStr ? str : 0) };
  const promise = ({ chance, damage }: typeof byDex): number => chance * (damage || 1);
  const best = promise(byStr) > promise(byDex) ? byStr : byDex;
  option.command.stat = best.stat;
  option.command.count = best.count;
  option.chance = best.chance;
  option.damage = best.damage;
  if (tool.onDie) option.purpose = { ...option.purpose, perRound: option.purpose.perRound * d20Chance(tool.onDie) };
}

const strikeOption = perSheetAndEffects(
  (table: Situation, actor: Ninja): FightOption => ({
    id: 'strike',
    purpose: purposeOf(table, weights, 'strike', STRIKE, 1),
    command: commandOf(strike, { actor: actor.id }),
    chance: hitChance(actor.sheet.stats.str),
    damage: Math.max(0.1, meanFor(table, actor, actor.sheet.bodyDamage)),
  }),
);

const lists = [
  new TechniqueOptions({ kind: tools, weights, appraise: appraiseThrow }),
  new TechniqueOptions({
    kind: castings,
    weights,
    appraise(_table, { user, entry }, option) {
      option.chance = hitChance(user.sheet.stats[entry.stat]);
    },
  }),
];

function toolWhere(table: Situation, actor: Ninja, suits: (tool: Tool) => boolean): string | undefined {
  return Object.values(tools.entriesOf(table, actor)).find(suits)?.id;
}

export const policy: Policy<ToolsAndSkills> = {
  name: 'Empty the bag',
  summary:
    'Throws full volleys, and strikes with Str when nothing better is left. Resists every stun and seal, and takes ' +
    'the better defense. With nobody in reach it sets a trap; if it is good at hiding, it hides then and when hurt.',
  weights,

  options(table, actor) {
    if (actor.tally.acted) return [];
    const options = [strikeOption(table, actor)];
    for (const list of lists) list.addTo(options, table, actor);
    return options;
  },

  mobility(table, actor) {
    const stride = cellsLeft(table, actor);
    return { stride, dash: stride, command: (to) => commandOf(move, { actor: actor.id, to }) };
  },

  recover(_table, actor) {
    const hold = actor.effects.length > 0 && holdsOn(actor).find((one) => !hasTried(actor, one));
    if (!hold) return undefined;
    return {
      command: commandOf(resist, { actor: actor.id, condition: hold.name }),
      why: `Resisting the ${holdOf(hold).noun} is free.`,
    };
  },

  /** TS-21, TS-25: the battle's one Hide comes first, since it costs nothing. */
  hide(table, actor) {
    if (actor.tally.acted || actor.sheet.skills.hide < STEALTHY) return undefined;
    if (!actor.tally.hid) return { command: commandOf(hideAction, { actor: actor.id }) };
    const tool = toolWhere(table, actor, ({ cover }) => cover !== undefined);
    if (tool !== undefined) return { command: commandOf(hideAction, { actor: actor.id, tool }) };
    const casting = usesOf(table, hidingCastings, actor).find(
      (one) => one.entry.hideRounds && obstaclesTo(table, one).length === 0,
    );
    return casting && { command: commandOf(hideAction, { actor: actor.id, jutsu: casting.id }) };
  },

  search: (_table, actor) => (actor.tally.acted ? undefined : commandOf(search, { actor: actor.id })),

  trap(table, actor, at) {
    const tool = toolWhere(table, actor, ({ trap }) => trap);
    const { wis, int } = actor.sheet.stats;
    return tool === undefined
      ? undefined
      : commandOf(setTrap, { actor: actor.id, tool, at, stat: int > wis ? 'int' : 'wis' });
  },

  resources({ sheet: { cp, tools } }) {
    const resources: Record<string, number> = { CP: cp };
    for (const [id, count] of Object.entries(tools)) resources[titleOf(id)] = count;
    return resources;
  },

  unmodelled: (table, ninja) => lists.flatMap((list) => list.unmodelled(table, ninja)),
};
