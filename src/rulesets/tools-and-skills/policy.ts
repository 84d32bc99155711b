import {
  bonusesOf,
  cellsLeft,
  d20Chance,
  engage,
  FELT,
  type Fight,
  HIDDEN,
  intentOf,
  type Mobility,
  meanOf,
  nameOf,
  notApplied,
  notUsed,
  obstaclesTo,
  type Policy,
  preventedBy,
  preventionsOf,
  resistanceOf,
  type Tactic,
  type Technique,
  targetsFor,
  titleOf,
  usesOf,
} from '../../engine/kit.ts';
import type { Ninja, Situation, ToolsAndSkills } from './game.ts';
import { carried, isThrown, toolsOf, toolUse } from './rules/bag.ts';
import { type Casting, castings } from './rules/casting.ts';
import { conditionsGiven } from './rules/conditions.ts';
import { search } from './rules/hiding.ts';
import { useJutsu } from './rules/jutsu.ts';
import { move } from './rules/move.ts';
import { resist } from './rules/resist.ts';
import { strike } from './rules/strike.ts';
import { isStun, stunOf } from './rules/stun.ts';
import { damageDice, type Tool } from './rules/tool.ts';
import { useTool } from './rules/use-tool.ts';
import { variablesOf } from './sheet.ts';

type Battle = Fight<ToolsAndSkills>;
type Choice = Tactic<ToolsAndSkills>;

/** In hit points: a stun, which may be resisted at once, and a point of penalty for a round. */
const STUN = 3;
const PENALTY = 0.5;

function mean(user: Ninja, amount: string | number | undefined): number {
  return meanOf(amount, () => variablesOf(user.sheet));
}

/** TS-5: an opposed d20 is won about as often as a plain one shows 11 or more. */
function hitChance(bonus: number, { sheet: { stats } }: Ninja): number {
  return d20Chance(11.5 + Math.max(stats.dex, stats.str) - bonus);
}

function afflictionOf(fight: Battle, actor: Ninja, technique: Technique, target: Ninja): number {
  let worth = 0;
  for (const [name, traits] of conditionsGiven(fight, technique)) {
    if (isStun(name)) worth += stunOf(target) || target.tally.stunPause ? 0 : STUN;
    else if (!target.effect(name)) {
      const { attack = 0 } = bonusesOf(traits);
      const held = preventionsOf(traits).includes('acting') ? STUN : 0;
      worth += mean(actor, technique.rounds ?? 1) * (held - attack * PENALTY + mean(actor, traits.eachTurn?.damage));
    }
  }
  return worth;
}

function feltBy(fight: Battle, target: Ninja, technique: Technique): number {
  return FELT[resistanceOf(fight, target, technique)];
}

function spreadOf(fight: Battle, { range, area }: Technique): Pick<Choice, 'reach' | 'area'> {
  const reach = area && area.shape !== 'radius' ? area.size : range;
  return {
    reach: reach === undefined ? Infinity : fight.cells(reach),
    area: area && { ...area, size: fight.cells(area.size) },
  };
}

/** The policy chooses no place for what changes the board, and waits for no hit to counter. */
function isPlain({ summon, barrier, zone, teleport, disguise, negate }: Technique): boolean {
  return !(summon || barrier || zone || teleport || disguise || negate);
}

function isUsed(table: Situation, tool: Tool): boolean {
  return isThrown(table, tool) && isPlain(tool.technique);
}

function isCast(table: Situation, { technique }: Casting): boolean {
  return isPlain(technique) && (technique.heal !== undefined || intentOf(table, technique) === 'harms');
}

/** TS-6: a full volley by Dex, or one by Str if that promises more. */
function toolTactics(fight: Battle, actor: Ninja, tool: Tool): Choice[] {
  const { stats } = actor.sheet;
  const { technique } = tool;
  const afflicts = tool.onDie ? d20Chance(tool.onDie) : 1;
  const one = mean(actor, damageDice(tool, actor.sheet));
  const thrown = (stat: 'dex' | 'str', count: number): Choice => {
    const damage = one * count + (stat === 'str' && tool.addsStr ? stats.str : 0);
    return {
      ...spreadOf(fight, technique),
      worth: (target) =>
        hitChance(stats[stat] + 1 - count, target) *
        (damage * feltBy(fight, target, technique) + afflicts * afflictionOf(fight, actor, technique, target)),
      use: (where) => fight.send(useTool, { actor: actor.id, tool: tool.id, stat, count, ...where }),
    };
  };
  const volley = fight.houseRules.volleyDamage === 'each' ? Math.min(tool.volley, carried(actor, tool)) : 1;
  const byStr = stats.str > stats.dex || (tool.addsStr && stats.str > 0);
  return byStr ? [thrown('dex', volley), thrown('str', 1)] : [thrown('dex', volley)];
}

function tacticsOf(fight: Battle, actor: Ninja): Choice[] {
  const { stats, bodyDamage, tools } = actor.sheet;
  const tactics: Choice[] = [
    {
      reach: 1,
      worth: (target) => hitChance(stats.str, target) * Math.max(0.1, mean(actor, bodyDamage)),
      use: (_where, target) => fight.send(strike, { actor: actor.id, target: target.id }),
    },
  ];
  const known = toolsOf(fight);
  for (const [id, count] of Object.entries(tools)) {
    const tool = count > 0 ? known.get(id) : undefined;
    if (tool && isUsed(fight, tool) && obstaclesTo(fight, toolUse(actor, tool)).length === 0) {
      tactics.push(...toolTactics(fight, actor, tool));
    }
  }
  for (const casting of usesOf(fight, castings, actor)) {
    if (!isCast(fight, casting) || obstaclesTo(fight, casting).length > 0) continue;
    const { id, technique, entry } = casting;
    const helps = intentOf(fight, technique) !== 'harms';
    const harmTo = (target: Ninja): number =>
      mean(actor, entry.damage) * feltBy(fight, target, technique) + afflictionOf(fight, actor, technique, target);
    tactics.push({
      helps,
      ...spreadOf(fight, technique),
      worth: (target) => (helps ? mean(actor, entry.heal) : hitChance(stats[entry.stat], target) * harmTo(target)),
      use: (where) => fight.send(useJutsu, { actor: actor.id, jutsu: id, ...where }),
    });
  }
  return tactics;
}

function notesOnTools(table: Situation, ninja: Ninja): string[] {
  return Object.entries(ninja.sheet.tools).flatMap(([id, count]) => {
    const tool = toolsOf(table).get(id);
    if (count === 0) return [];
    if (!tool || !isUsed(table, tool)) return [notUsed(nameOf(id, tool))];
    return tool.manual ? [notApplied(table, tool.name)] : [];
  });
}

/** TS-20, TS-25: for those who are trained or equipped for it. */
function notesOnGuile(table: Situation, { sheet: { skills, tools, jutsu } }: Ninja): string[] {
  const bag = Object.entries(tools).flatMap(([id, count]) => (count > 0 && toolsOf(table).get(id)) || []);
  const hides =
    skills.hide > 0 ||
    bag.some(({ cover }) => cover !== undefined) ||
    Object.values(jutsu).some((one) => one.hideRounds);
  return [
    ...(hides ? ['Hide is not used, so only those who start hidden make a Sneak Attack.'] : []),
    ...(bag.some(({ trap }) => trap) ? ['No tool is set as a trap. Traps already on the map do spring.'] : []),
  ];
}

export const policy: Policy<ToolsAndSkills> = {
  name: 'Empty the bag',
  summary:
    'Throws the tool or casts the jutsu that promises most at the weakest foe, in full volleys, and strikes with ' +
    'Str when nothing better is left. Keeps blasts clear of allies, heals the badly hurt, resists every stun and ' +
    'takes the better defense. It searches for the hidden, but does not hide, set traps, counter, take a stance or change the board.',

  takeTurn(fight, actor) {
    if (stunOf(actor)) fight.send(resist, { actor: actor.id });
    if (stunOf(actor) || preventedBy(fight, actor, 'acting')) return;
    const foes = targetsFor(fight, actor);
    if (foes.length === 0) {
      const lurks = fight.fighters.some((one) => one.side !== actor.side && one.effect(HIDDEN));
      if (lurks) fight.send(search, { actor: actor.id });
      return;
    }
    const stride = preventedBy(fight, actor, 'moving') ? 0 : cellsLeft(fight, actor);
    const mobility: Mobility = {
      stride,
      dash: stride,
      move: ({ cell }) => fight.send(move, { actor: actor.id, to: cell }),
    };
    engage(fight, actor, tacticsOf(fight, actor), mobility, foes);
  },

  resources({ sheet: { cp, tools } }) {
    const resources: Record<string, number> = { CP: cp };
    for (const [id, count] of Object.entries(tools)) resources[titleOf(id)] = count;
    return resources;
  },

  unmodelled(table, ninja) {
    const notes = usesOf(table, castings, ninja).flatMap((casting) => {
      if (!isCast(table, casting)) return [notUsed(casting.name)];
      return casting.entry.manual ? [notApplied(table, casting.name)] : [];
    });
    return [...notesOnGuile(table, ninja), ...notesOnTools(table, ninja), ...notes];
  },
};
