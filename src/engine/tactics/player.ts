// The one player of characters, for the table and the simulator. It is a function of what a side knows (outlook.ts),
// and has no memory but the records (progress.ts).
import { isPlaced } from '../../board/index.ts';
import { HIDDEN } from '../perception/sees.ts';
import type { Character } from '../ruleset/character.ts';
import type { Move, Ploy } from '../ruleset/policy.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { preventedBy } from '../ruleset/traits.ts';
import { nearestByWay, stepTo, travel } from './approach.ts';
import { Attacks } from './attacks.ts';
import { backOff, DAUNTED, giveUp, leaveHazard, takeCover } from './caution.ts';
import { hunt } from './hunt.ts';
import { Outlook } from './outlook.ts';
import { moveOf, type Plan } from './plan.ts';
import { MOST_MOVES, STRUCK, stalemateIn } from './progress.ts';
import { RoutePlanner } from './route-planner.ts';
import { isKeptUp, planBoon, planMending, planSummons } from './support.ts';

/** Whatever is worth less, in hit points, is not worth doing. */
const TRIFLE = 0.001;
/** How many cells ahead of it a trap is laid. */
const TRAP_AHEAD = 2;

const END_TURN = { type: 'end-turn' };

/** One choice of a move. Each method gives moves in the order that they are wanted. */
class Choice {
  private readonly outlook: Outlook;
  private readonly routes: RoutePlanner | undefined;
  private readonly ploys: Ploy[];
  private attacks: Attacks | undefined;

  constructor(outlook: Outlook) {
    const { table, policy, me, body } = outlook;
    this.outlook = outlook;
    this.routes = body && new RoutePlanner(outlook, body);
    this.ploys = policy.ploys(table, me);
  }

  private plan(ploy: Ploy, floor: number): Plan | undefined {
    const { outlook, routes } = this;
    const { aim } = ploy.purpose;
    // What costs no action is not worth a walk.
    const stride = (): number => (ploy.free ? 0 : outlook.mobility.stride);
    if (aim === 'allies') {
      const isBoonDue = !ploy.free && outlook.foes.length > 0 && !outlook.hasTried(STRUCK);
      return planMending(outlook, routes, ploy, stride()) ?? (isBoonDue ? planBoon(outlook, ploy) : undefined);
    }
    if (outlook.foes.length === 0) return undefined;
    if (aim === 'summon') return planSummons(outlook, ploy);
    if (aim !== 'foes' && (aim !== 'hazard' || isKeptUp(outlook, ploy))) return undefined;
    this.attacks ??= new Attacks(outlook, routes);
    return this.attacks.plan(ploy, stride(), floor);
  }

  /** The best plan is seldom refused, so the next best is sought only when it is asked for. */
  private *plansAmong(ploys: readonly Ploy[]): Generator<Plan> {
    for (let left = ploys; ; ) {
      let best: Plan | undefined;
      for (const ploy of left) {
        const floor = best?.worth ?? TRIFLE;
        const plan = this.plan(ploy, floor);
        if (plan && plan.worth > floor) best = plan;
      }
      if (!best) return;
      yield best;
      left = left.filter((ploy) => ploy !== best.ploy);
    }
  }

  private hasShot(): boolean {
    const { outlook } = this;
    const reach = Math.max(0, ...this.ploys.map(({ purpose }) => (purpose.aim === 'foes' ? purpose.reach : 0)));
    return outlook.foes.some(({ body }) => outlook.hasInReach(body, reach));
  }

  /** Toward the nearest foe, or back to its ward. */
  private advance(budget: number): Move | undefined {
    const { outlook, routes, ploys } = this;
    if (!routes) return undefined;
    const { ward } = outlook;
    const foe = ward ? undefined : nearestByWay(outlook, routes);
    const goal = ward && isPlaced(ward.token) ? ward.token : foe?.body;
    if (!goal || outlook.hasInReach(goal, 1)) return undefined;
    const why = ward
      ? `It guards ${ward.name}, and stays close.`
      : `No foe is in reach, and ${foe?.name} is the nearest.`;
    return travel(outlook, routes, { goal, reach: 1, budget }, ploys, why);
  }

  /** What has to come before a plan's own command, if anything still does. */
  private prelude({ ploy, stop, strikes, why }: Plan): Move | undefined {
    const { outlook, routes } = this;
    if (stop && routes) return routes.walk(stop.cell, `To get in reach: ${why}`);
    if (ploy.first) return ploy.first;
    if (ploy.free) return undefined;
    if (!strikes) {
      // A stance or a summons is no reason to fall behind.
      const walksOn = ploy.purpose.lingers > 0 && !outlook.hasTried('advance') && !this.hasShot();
      const move = walksOn ? this.advance(outlook.mobility.stride) : undefined;
      return move && { ...move, once: 'advance' };
    }
    const back = routes && backOff(outlook, routes, ploy.purpose.reach, this.ploys);
    if (back || outlook.hasTried('boon')) return back;
    for (const boon of this.ploys) {
      const plan = boon.free && !boon.first && boon.purpose.aim === 'allies' && planBoon(outlook, boon);
      if (plan) return { once: 'boon', ...moveOf(plan) };
    }
    return undefined;
  }

  private *carryOut(ploys: readonly Ploy[]): Generator<Move> {
    for (const plan of this.plansAmong(ploys)) {
      const prelude = this.prelude(plan);
      if (prelude) yield prelude;
      if (!plan.stop && !plan.ploy.first) yield moveOf(plan);
    }
  }

  private hide(isIdle: boolean): Move | undefined {
    const { outlook } = this;
    const { table, policy, me, temper, foes, body } = outlook;
    const isCornered = body && foes[0]?.body && foes[0].away <= 1;
    if (!policy.hide || temper === 'charges' || isCornered || me.effect(HIDDEN) || outlook.hasTried(STRUCK))
      return undefined;
    const ruse = policy.hide(table, me);
    const isHurt = outlook.shareOf(me) <= DAUNTED;
    if (!ruse || !(ruse.free || isIdle || isHurt)) return undefined;
    return {
      command: ruse.command,
      why: isHurt ? 'It is hurt, and safer unseen.' : 'A blow from hiding is worth more.',
      once: 'hide',
    };
  }

  /** With an action left and nobody to use it on. */
  private *bideTime(): Generator<Move> {
    const { outlook, routes, ploys } = this;
    const { table, policy, me } = outlook;
    const foe = routes && nearestByWay(outlook, routes);
    const way = routes && foe?.body && routes.wayTo(foe.body);
    if (routes && way && way.length > TRAP_AHEAD) {
      const step =
        !outlook.ward &&
        outlook.temper !== 'keeps-distance' &&
        ploys.find(({ purpose, first }) => purpose.aim === 'step' && !first);
      const closing =
        step &&
        !preventedBy(table, me, 'moving') &&
        stepTo(outlook, routes, step, way, `It closes on ${foe.name} in one step.`);
      if (closing) yield closing;
      const at = way[TRAP_AHEAD - 1];
      const hasOne = [...table.records.all('trap').values()].some(({ owner }) => owner === me.id);
      const trap = at && !hasOne && outlook.hasInReach({ at }) && policy.trap?.(table, me, at);
      if (trap) yield { command: trap, why: `${foe.name} is likely to come this way.`, once: 'trap' };
    }
    const hiding = this.hide(true);
    if (hiding) yield hiding;
  }

  *moves(): Generator<Move> {
    const { outlook, routes, ploys } = this;
    const main = ploys.filter(({ free }) => !free);
    if (main.length > 0 && outlook.foes.length > 0) {
      const guarded = this.hide(false) ?? takeCover(outlook, ploys);
      if (guarded) yield guarded;
    }
    if (main.length > 0) yield* this.carryOut(main);
    if (main.length < ploys.length) yield* this.carryOut(ploys.filter(({ free }) => free));
    if (main.length > 0 && outlook.foes.length > 0) {
      const onward = this.advance(outlook.mobility.dash);
      if (onward) yield onward;
      yield* this.bideTime();
    } else if (!outlook.hasTried(STRUCK) && outlook.foes.length === 0) yield* hunt(outlook, routes, ploys);
    const out = routes && leaveHazard(outlook, routes);
    if (out) yield out;
  }
}

function* wishesOf(outlook: Outlook): Generator<Move> {
  const { table, policy, me, temper, body } = outlook;
  const recovery = policy.recover?.(table, me);
  if (recovery) yield recovery;
  if (me.isOut || table.ruleset.incapacity?.(me) || preventedBy(table, me, 'acting')) return;
  const isDaunted = (temper === 'flees' || temper === 'yields') && outlook.shareOf(me) <= DAUNTED;
  yield* isDaunted ? giveUp(outlook, body && new RoutePlanner(outlook, body)) : new Choice(outlook).moves();
}

/**
 * What the character whose turn it is would do next, the best first: the rules may refuse a move for what it could not
 * know. The last always ends the turn. `table` is of the character's own scene, and nothing is written to it.
 */
export function* movesFor(table: Situation, actor: Character): Generator<Move> {
  const { policy } = table.ruleset as Ruleset;
  const reason = stalemateIn(table);
  if (reason) yield { command: { type: 'end-combat', reason }, why: '' };
  const played = table.combat?.played ?? 0;
  if (policy && played < MOST_MOVES) {
    const outlook = new Outlook(table, policy, actor);
    for (const move of wishesOf(outlook)) {
      if (move.once !== undefined && outlook.hasTried(move.once)) continue;
      move.lead ??= outlook.foes[0]?.body?.at;
      yield move;
    }
    if (played === 0) {
      const [foe] = outlook.foes;
      const why = `${actor.name} ${foe ? 'can do nothing useful' : 'knows of no foe'}, and waits.`;
      yield { command: END_TURN, why, lead: foe?.body?.at };
    }
  }
  yield { command: END_TURN, why: played < MOST_MOVES ? '' : `A turn holds at most ${MOST_MOVES} moves.` };
}
