// The one player of characters, for the table and the simulator. It is a function of what a side knows (outlook.ts),
// and has no memory but the records (progress.ts).
import { isPlaced } from '../../board/index.ts';
import { isEqual } from '../base/json.ts';
import { HIDDEN } from '../perception/sees.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import type { FightOption, Move } from '../ruleset/policy.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { preventedBy } from '../ruleset/traits.ts';
import { knowsWay, nearestByWay, stepTo, travel } from './approach.ts';
import { Attacks } from './attacks.ts';
import { backOff, GIVES_UP_AT, giveUp, leaveHazard, takeCover } from './caution.ts';
import { hunt, seekWay } from './hunt.ts';
import { Outlook } from './outlook.ts';
import { moveOf, type Plan } from './plan.ts';
import { MOST_MOVES, STRUCK, stalemateIn } from './progress.ts';
import { RoutePlanner } from './route-planner.ts';
import { isKeptUp, planBuff, planMending, planSummons } from './support.ts';

/** Whatever is worth less, in hit points, is not worth doing. */
const TRIFLE = 0.001;
/** How many cells ahead of it a trap is laid. */
const TRAP_AHEAD = 2;

/** The choice of one move. Each method gives its best move that is still open, if it has any. */
class Choice {
  private readonly outlook: Outlook;
  private readonly routes: RoutePlanner | undefined;
  /** What the rules have refused since the table last changed. */
  readonly refused: Command[] = [];
  private options: readonly FightOption[] = [];
  private attacks: Attacks | undefined;

  constructor(outlook: Outlook) {
    this.outlook = outlook;
    this.routes = outlook.body && new RoutePlanner(outlook, outlook.body);
  }

  private open(move: Move | undefined): Move | undefined {
    if (!move || (move.once !== undefined && this.outlook.hasTried(move.once))) return undefined;
    return this.refused.some((command) => isEqual(command, move.command)) ? undefined : move;
  }

  private firstOpen(moves: Iterable<Move>): Move | undefined {
    for (const move of moves) if (this.open(move)) return move;
    return undefined;
  }

  private plan(option: FightOption, floor: number): Plan | undefined {
    const { outlook, routes } = this;
    const { role } = option.purpose;
    if (role === 'allies') {
      const isBuffDue = !option.free && outlook.foes.length > 0 && !outlook.hasTried(STRUCK);
      return planMending(outlook, routes, option) ?? (isBuffDue ? planBuff(outlook, option) : undefined);
    }
    if (outlook.foes.length === 0) return undefined;
    if (role === 'summon') return planSummons(outlook, option);
    if (role !== 'foes' && (role !== 'hazard' || isKeptUp(outlook, option))) return undefined;
    this.attacks ??= new Attacks(outlook, routes);
    return this.attacks.plan(option, floor);
  }

  private bestPlan(options: readonly FightOption[]): Plan | undefined {
    let best: Plan | undefined;
    for (const option of options) {
      const floor = best?.worth ?? TRIFLE;
      const plan = this.plan(option, floor);
      if (plan && plan.worth > floor) best = plan;
    }
    return best;
  }

  private get longestReach(): number {
    return Math.max(0, ...this.options.map(({ purpose }) => (purpose.role === 'foes' ? purpose.reach : 0)));
  }

  private hasShot(): boolean {
    const { outlook, longestReach: reach } = this;
    return outlook.foes.some(({ body }) => outlook.hasInReach(body, reach));
  }

  /** Toward the nearest foe, or back to its ward. */
  private advance(budget: number): Move | undefined {
    const { outlook, routes, options } = this;
    if (!routes) return undefined;
    const { ward } = outlook;
    const foe = ward ? undefined : nearestByWay(outlook, routes);
    const goal = ward && isPlaced(ward.token) ? ward.token : foe?.body;
    if (!goal || outlook.hasInReach(goal, 1)) return undefined;
    const why = ward
      ? `It guards ${ward.name}, and stays close.`
      : `No foe is in reach, and ${foe?.name} is the nearest.`;
    const trip = { goal, reach: 1, budget };
    const move = travel(outlook, routes, trip, options, why);
    if (move || ward || knowsWay(outlook, routes, trip)) return move;
    const shot = { ...trip, reach: this.longestReach };
    if (shot.reach > 1 && knowsWay(outlook, routes, shot)) return travel(outlook, routes, shot, options, why);
    return seekWay(outlook, routes, options);
  }

  /** What has to come before a plan's own command, if anything still does. */
  private prelude({ option, walkTo, strikes, whom }: Plan): Move | undefined {
    const { outlook, routes } = this;
    if (walkTo && routes) return routes.walk(walkTo, `To get ${whom} in reach.`);
    if (option.first) return option.first;
    if (option.free) return undefined;
    if (!strikes) {
      // A stance or a summons is no reason to fall behind.
      const walksOn = option.purpose.perRound > 0 && !outlook.hasTried('advance') && !this.hasShot();
      const move = walksOn ? this.advance(outlook.mobility.stride) : undefined;
      return move && { command: move.command, why: move.why, once: 'advance' };
    }
    const back = routes && backOff(outlook, routes, option.purpose.reach, this.options);
    if (back || outlook.hasTried('buff')) return back;
    for (const buff of this.options) {
      const plan = buff.free && !buff.first && buff.purpose.role === 'allies' && planBuff(outlook, buff);
      if (plan) return { once: 'buff', ...moveOf(plan) };
    }
    return undefined;
  }

  /** The best plan can nearly always be followed, so the next best is sought only if it cannot. */
  private moveAmong(options: readonly FightOption[]): Move | undefined {
    const plan = this.bestPlan(options);
    if (!plan) return undefined;
    const isReady = !plan.walkTo && !plan.option.first;
    return (
      this.open(this.prelude(plan)) ??
      (isReady ? this.open(moveOf(plan)) : undefined) ??
      this.moveAmong(options.filter((option) => option !== plan.option))
    );
  }

  private hide(isIdle: boolean): Move | undefined {
    const { outlook } = this;
    const { table, policy, me, temper, foes, body } = outlook;
    const isCornered = body && foes[0]?.body && foes[0].away <= 1;
    if (!policy.hide || temper === 'charges' || isCornered || me.effect(HIDDEN) || outlook.hasTried(STRUCK))
      return undefined;
    const hiding = policy.hide(table, me);
    const isHurt = outlook.shareOf(me) <= GIVES_UP_AT;
    if (!hiding || !(hiding.free || isIdle || isHurt)) return undefined;
    return {
      command: hiding.command,
      why: isHurt ? 'It is hurt, and safer unseen.' : 'A blow from hiding is worth more.',
      once: 'hide',
    };
  }

  /** With an action left and nobody to use it on: a step nearer, or a trap in the foe's way. */
  private *prepare(): Generator<Move> {
    const { outlook, routes, options } = this;
    const { table, policy, me } = outlook;
    const foe = routes && nearestByWay(outlook, routes);
    const way = routes && foe?.body && routes.wayTo(foe.body);
    if (!routes || !way || way.length <= TRAP_AHEAD) return;
    const closesIn = !outlook.ward && outlook.temper !== 'keeps-distance' && !preventedBy(table, me, 'moving');
    const step = closesIn && options.find(({ purpose, first }) => purpose.role === 'step' && !first);
    const closing = step && stepTo(outlook, routes, step, way, `It closes on ${foe.name} in one step.`);
    if (closing) yield closing;
    const at = way[TRAP_AHEAD - 1];
    const hasOne = [...table.records.all('trap').values()].some(({ owner }) => owner === me.id);
    const trap = at && !hasOne && outlook.hasInReach({ at }) && policy.trap?.(table, me, at);
    if (trap) yield { command: trap, why: `${foe.name} is likely to come this way.`, once: 'trap' };
  }

  private fight(): Move | undefined {
    const { outlook, options } = this;
    const main = options.filter(({ free }) => !free);
    const canEngage = main.length > 0 && outlook.foes.length > 0;
    const move =
      (canEngage ? this.open(this.hide(false) ?? takeCover(outlook, options)) : undefined) ??
      this.moveAmong(main) ??
      (main.length < options.length ? this.moveAmong(options.filter(({ free }) => free)) : undefined);
    if (move) return move;
    if (canEngage) {
      return (
        this.open(this.advance(outlook.mobility.dash)) ?? this.firstOpen(this.prepare()) ?? this.open(this.hide(true))
      );
    }
    if (outlook.hasTried(STRUCK) || outlook.foes.length > 0) return undefined;
    return this.firstOpen(hunt(outlook, this.routes, options));
  }

  best(): Move | undefined {
    const { outlook, routes } = this;
    const { table, policy, me, temper } = outlook;
    const recovery = this.open(policy.recover?.(table, me));
    if (recovery) return recovery;
    if (me.isOut || table.ruleset.incapacity?.(me) || preventedBy(table, me, 'acting')) return undefined;
    if ((temper === 'flees' || temper === 'yields') && outlook.shareOf(me) <= GIVES_UP_AT)
      return this.firstOpen(giveUp(outlook, routes));
    this.options = policy.options(table, me);
    return this.fight() ?? this.open(routes && leaveHazard(outlook, routes));
  }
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
    const choice = new Choice(outlook);
    for (let move = choice.best(); move; move = choice.best()) {
      const { command, why, strikes, once, lead = outlook.foes[0]?.body?.at } = move;
      yield { command, why, strikes, once, lead };
      choice.refused.push(command);
    }
    if (played === 0) {
      const foe = outlook.foes[0];
      const why = `${actor.name} ${foe ? 'can do nothing useful' : 'knows of no foe'}, and waits.`;
      yield { command: { type: 'end-turn' }, why, lead: foe?.body?.at };
    }
  }
  yield { command: { type: 'end-turn' }, why: played < MOST_MOVES ? '' : `A turn holds at most ${MOST_MOVES} moves.` };
}
