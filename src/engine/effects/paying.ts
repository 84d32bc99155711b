import { lookup } from '../base/json.ts';
import { counted } from '../base/numbers-in-words.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { preventedBy } from '../ruleset/traits.ts';
import { poolOf, spendPool } from './pool.ts';
import type { Obstacle, Use } from './use.ts';

/** Why a technique is not possible now, its action aside. */
export function obstaclesTo<G extends Game, Entry>(table: Situation<G>, use: Use<G, Entry>): Obstacle[] {
  const { kind, user, id, name, technique } = use;
  const obstacles = [...(kind.obstacles?.(table, use) ?? [])];
  const seal = !kind.mundane && preventedBy(table, user, 'techniques');
  if (seal) obstacles.push({ rule: 'E-1', message: `${user.name} cannot use techniques: ${seal}.` });
  if (technique.outOfCombat && table.combat)
    obstacles.push({ rule: kind.rule, message: `${name} cannot be used in combat.` });
  const wait = lookup(user.vitals.recharging, id);
  if (wait) obstacles.push({ rule: 'E-11', message: `${name} is ready again in ${counted(wait, 'turn')}.` });
  const { cost = 0 } = technique;
  const pool = poolOf(table, user);
  if (cost > pool.left) {
    const message = `${name} costs ${cost} ${pool.name}, and ${user.name} has ${pool.left}.`;
    obstacles.push({ rule: table.ruleset.pool?.rule ?? 'E-15', message });
  }
  return obstacles;
}

/** Spends the action and the cost, and starts the recharge; or refuses. */
export function payFor<G extends Game, Entry>(play: Play<G>, use: Use<G, Entry>, reacting = false): void {
  const { kind, user, id, technique } = use;
  const { cost = 0, recharge } = technique;
  kind.spendAction(play, use, reacting);
  for (const { rule, message } of obstaclesTo(play, use)) play.require(false, rule, message);
  spendPool(play, user, cost);
  if (recharge) user.setVitals({ recharging: { ...user.vitals.recharging, [id]: recharge } });
}

/** E-11: so many of the user's turns have begun. */
export function recharge(user: Character, turns: number): void {
  const { recharging } = user.vitals;
  if (!recharging) return;
  const waiting = Object.entries(recharging).flatMap(([id, left]) => (left > turns ? [[id, left - turns]] : []));
  user.setVitals({ recharging: waiting.length > 0 ? Object.fromEntries(waiting) : undefined });
}
