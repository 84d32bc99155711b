// NW-30: a turn is an attack and a move, or two moves.
import { field, followRoute, type Modifier, planRoute } from '../../engine/kit.ts';
import { abilityPart, lacks } from './abilities.ts';
import { bonusesTo } from './bonuses.ts';
import { preventedBy } from './conditions.ts';
import { action, type Ninja, type NinjaPlay, type Table } from './game.ts';

/** NW-10, NW-29. */
export function initiativeParts(ninja: Ninja): Modifier[] {
  return [abilityPart(ninja, lacks(ninja, 'dex') ? 'int' : 'dex'), ...bonusesTo(ninja, 'initiative')];
}

/** In cells. */
export function strideOf(table: Table, ninja: Ninja): number {
  return Math.floor(table.cells(ninja.sheet.speed));
}

/** NW-33: the disabled have one action. */
function actionsOf(ninja: Ninja): number {
  return ninja.hp === 0 ? 1 : 2;
}

/** How many more cells the character can go this turn, with or without an attack in it. */
export function cellsLeft(table: Table, ninja: Ninja, attacking: boolean): number {
  const moves = actionsOf(ninja) - (attacking || ninja.tally.attacked ? 1 : 0);
  return moves * strideOf(table, ninja) - (ninja.tally.moved ?? 0);
}

export function hasAttackAction(table: Table, ninja: Ninja): boolean {
  return !ninja.tally.attacked && cellsLeft(table, ninja, true) >= 0;
}

function budgetRule(ninja: Ninja): string {
  return actionsOf(ninja) === 1 ? 'NW-33' : 'NW-30';
}

export function spendAttackAction(play: NinjaPlay, ninja: Ninja): void {
  if (!play.countsActions) return;
  if (!hasAttackAction(play, ninja)) {
    const why = ninja.tally.attacked ? 'has already used the attack action' : 'has spent the whole turn moving';
    play.require(false, budgetRule(ninja), `${ninja.name} ${why}.`);
  }
  ninja.mark({ attacked: true });
}

export function immobility(ninja: Ninja): { rule: string; message: string } | undefined {
  if (lacks(ninja, 'dex')) return { rule: 'NW-10', message: `${ninja.name} has no Dexterity, and cannot move.` };
  const held = preventedBy(ninja, 'moving');
  return held === undefined ? undefined : { rule: 'NW-34', message: `${ninja.name} is ${held}, and cannot move.` };
}

export const move = action({
  type: 'move',
  summary: 'Moves by the shortest way. In combat, up to the speed for each move action left; a move may be split.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const actor = play.acting(command.actor);
    const stuck = immobility(actor);
    if (stuck) play.require(false, stuck.rule, stuck.message);
    const route = planRoute(play, actor, command.to);
    const left = play.countsActions ? Math.max(0, cellsLeft(play, actor, false)) : Infinity;
    if (route.cost > left) {
      const message = `That is ${play.length(route.cost)}, and ${actor.name} has ${play.length(left)} left this turn.`;
      play.require(false, budgetRule(actor), message);
    }
    const cost = followRoute(play, actor, route);
    if (play.countsActions) actor.mark({ moved: (actor.tally.moved ?? 0) + cost });
  },
});
