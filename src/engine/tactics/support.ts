// What a character does for its own side: healing, curing, stances and summons.
import { isPlaced } from '../../board/index.ts';
import { LIMITS } from '../base/limits.ts';
import { keptUpBy } from '../effects/lasting.ts';
import { poolOf } from '../effects/pool.ts';
import { HIDDEN } from '../perception/sees.ts';
import type { Character } from '../ruleset/character.ts';
import type { FightOption } from '../ruleset/policy.ts';
import { meanFor } from './guesses.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plan.ts';
import type { RoutePlanner } from './route-planner.ts';

/** The share of health, or of a pool, at which it is made good. */
export const RUNNING_LOW = 1 / 3;
/** Getting an ally back on their feet is worth more than the hit points. */
const REVIVAL = 3;
/** In turns: a point of the pool, to one who has run low. */
const POOL_POINT = 0.15;
/** What comes later may never come. */
const PATIENCE = 0.8;

type Need = Pick<Plan, 'worth' | 'why'>;

export function isKeptUp({ table, me }: Outlook, { id }: FightOption): boolean {
  return keptUpBy(table, me).some(([, { technique }]) => technique === id);
}

/** What the option would mend in an ally, if anything needs it. */
function needOf(outlook: Outlook, { purpose }: FightOption, ally: Character): Need | undefined {
  const { table, me, policy } = outlook;
  const { name, heal, restore, cures, mark } = purpose;
  if (heal && ally.hp < ally.maxHp && outlook.shareOf(ally) <= RUNNING_LOW && !ally.has('dead') && !ally.effect(mark)) {
    // Whoever has given up stays out, however well they feel.
    if (ally.profile.bystander) return undefined;
    const isDown = table.isBeaten(ally);
    return {
      worth: meanFor(table, me, heal) * (isDown ? REVIVAL : 1),
      why: `${ally.name} is ${isDown ? 'down' : 'badly hurt'}.`,
    };
  }
  for (const [condition, worth] of cures) {
    if (worth > 0 && ally.effect(condition) && !table.isBeaten(ally))
      return { worth: worth * 1.5, why: `${name} rids ${ally.name} of being ${condition}.` };
  }
  const pool = restore && ally === me && !me.effect(mark) ? poolOf(table, me) : undefined;
  if (!restore || !pool || pool.max === 0 || pool.left > pool.max * RUNNING_LOW) return undefined;
  const gain = Math.min(meanFor(table, me, restore), pool.max - pool.left);
  return { worth: gain * POOL_POINT * policy.weights.turn, why: `${me.name} is short of ${pool.name}.` };
}

export function planMending(outlook: Outlook, routes: RoutePlanner | undefined, option: FightOption): Plan | undefined {
  const { heal, restore, cures, self, reach, mostTargets } = option.purpose;
  if (!heal && !restore && cures.length === 0) return undefined;
  const { me } = outlook;
  const needy: (Need & { ally: Character })[] = [];
  for (const ally of self ? [me] : outlook.allies) {
    const need = needOf(outlook, option, ally);
    if (need) needy.push({ ally, ...need });
  }
  if (needy.length === 0) return undefined;
  needy.sort((a, b) => b.worth - a.worth || a.ally.hp - b.ally.hp);
  const near = needy
    .filter(({ ally }) => ally === me || !isPlaced(ally.token) || outlook.hasInReach(ally.token, reach))
    .slice(0, mostTargets);
  if (near[0]) {
    const worth = near.reduce((sum, one) => sum + one.worth, 0);
    return { option, worth, why: near[0].why, targets: near.map(({ ally }) => ally.id) };
  }
  for (const { ally, worth, why } of needy) {
    const { token: goal } = ally;
    const stop =
      isPlaced(goal) && routes?.toward({ goal, reach, budget: outlook.strideBefore(option), mustArrive: true });
    if (stop) return { option, worth, why, whom: ally.name, targets: [ally.id], walkTo: stop.cell };
  }
  return undefined;
}

/** A stance, or a buff for its user and the allies in reach. */
export function planBuff(outlook: Outlook, option: FightOption): Plan | undefined {
  const { table, me } = outlook;
  const { name, perRound, rounds, mark, cost, heal, self, mostTargets, reach } = option.purpose;
  if (perRound <= 0 || heal || me.effect(mark) || cost > poolOf(table, me).left) return undefined;
  const gains = (one: Character): boolean =>
    one !== me &&
    !table.isBeaten(one) &&
    !one.effect(mark) &&
    (!isPlaced(one.token) || outlook.hasInReach(one.token, reach));
  const bearers = [me, ...(self || mostTargets === 1 ? [] : outlook.allies.filter(gains))].slice(0, mostTargets);
  const worth = bearers.length * perRound * Math.min(rounds, outlook.horizon) * PATIENCE;
  return { option, worth, why: `${name} will pay in the blows to come.`, targets: bearers.map(({ id }) => id) };
}

export function planSummons(outlook: Outlook, option: FightOption): Plan | undefined {
  const { name, perRound, rounds } = option.purpose;
  const isCrowded = outlook.allies.length >= LIMITS.summonsAtOnce;
  // What appeared beside it would give away one who is hidden.
  if (outlook.me.profile.summoned || outlook.me.effect(HIDDEN) || isCrowded || isKeptUp(outlook, option))
    return undefined;
  return {
    option,
    worth: perRound * Math.min(rounds, outlook.horizon),
    why: `There is fighting enough left for ${name} to pay.`,
  };
}
