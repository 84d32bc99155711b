// Odds take two passes over the syntax tree. The first only plans and prices the work, so that too much is refused
// before it starts. The second runs the plan.
import { toTotal } from '../exact.ts';
import { MAX_DICE, pastLimit } from '../limits.ts';
import { checkCount, checkDie, wholeOf } from '../modifiers.ts';
import { lookUp, type Variables } from '../operations.ts';
import { type DiceTerm, type Expression, noModifiers, type Term } from '../syntax.ts';
import { Budget, outcomeCost, productCost } from './budget.ts';
import { certain, type Distribution, mapped, mixed, type Outcome } from './distribution.ts';
import { type Plan, planned, spanning } from './plan.ts';
import { planBinary, planConstant, planGroup, planUnary, type ValuePlan } from './plan-arithmetic.ts';
import { planPool } from './plan-pool.ts';
import { type Odds, summarise } from './summary.ts';

/** Of planning one pool. Each of its conditions is checked against the others. */
function planningCost({ modifiers }: DiceTerm): number {
  const length = modifiers?.text.length ?? 0;
  return 10 * (100 + length) * (10 + length);
}

class Planner {
  readonly budget: Budget;
  private dice = 0;
  private readonly variables: Variables | undefined;

  constructor(variables: Variables | undefined, budget: Budget) {
    this.budget = budget;
    this.variables = variables;
  }

  readonly plan = (term: Term): ValuePlan => {
    const { budget, plan } = this;
    switch (term.kind) {
      case 'number':
        return planConstant(term.value);
      case 'variable':
        return planConstant(lookUp(this.variables, term.name, term.position));
      case 'brackets':
      case 'label':
        return plan(term.inner);
      case 'unary':
        return planUnary(term.operator, plan(term.inner), budget);
      case 'binary':
        return planBinary(term.operator, [plan(term.left), plan(term.right)], budget, term.position);
      case 'extreme':
        return term.members.map(plan).reduce((best, member) => planBinary(term.operator, [best, member], budget));
      case 'group':
        return planGroup(term.members.map(plan), term.modifiers ?? noModifiers, budget);
      case 'dice':
        return this.planDice(term);
    }
  };

  /** A count or a number of sides. What its dice cost depends on its values, so it is worked out at once. */
  private sizes(size: number | Term): Distribution<number> {
    return typeof size === 'number'
      ? certain(size)
      : this.budget.inAdvance(() => mapped(this.plan(size).run(), wholeOf));
  }

  private planDice(term: DiceTerm): Plan {
    const [counts, sides] = [this.sizes(term.count), this.sizes(term.sides)];
    const pools = counts.outcomes.length * sides.outcomes.length;
    for (const { value } of counts.outcomes) checkCount(term, value);
    this.dice += counts.outcomes.reduce((most, { value }) => Math.max(most, value), 0);
    if (this.dice > MAX_DICE) throw pastLimit(MAX_DICE, 'dice', term.position);
    this.budget.inAdvance(() => this.budget.charge(pools * planningCost(term)));
    for (const { value } of sides.outcomes) checkDie(term, value);

    const choices = counts.outcomes.flatMap((count) =>
      sides.outcomes.map((side) => ({
        value: planPool(term, count.value, side.value, this.budget),
        weight: count.weight * side.weight,
      })),
    );
    const denominator = counts.denominator * sides.denominator;
    return choices[0] && denominator === 1n
      ? choices[0].value
      : this.planMixture(choices, denominator, sides.outcomes.length);
  }

  private planMixture(choices: Outcome<Plan>[], denominator: bigint, kindsOfDie: number): Plan {
    const plans = choices.map(({ value }) => value);
    const size = plans.reduce((sum, plan) => sum + plan.size, 0);
    const longest = Math.max(...plans.map((plan) => plan.bits));
    // The common denominator is at most the product of the longest for each kind of die.
    const bits = denominator.toString(2).length + longest * kindsOfDie;
    const shape = { ...spanning(plans.flatMap(({ low, high }) => [low, high])), size, grain: 1, bits };
    const plan = planned(shape, () =>
      mixed({ outcomes: choices.map(({ value, weight }) => ({ value: value.run(), weight })), denominator }),
    );
    this.budget.charge(size * productCost(longest, bits) + plan.size * outcomeCost(bits));
    return plan;
  }
}

/** `mostCost` is in the rough nanoseconds of a `Budget`. */
export function oddsOfParsed({ root }: Expression, variables?: Variables, mostCost?: number): Odds {
  const { plan, budget } = new Planner(variables, new Budget(mostCost));
  const whole = plan(root);
  budget.charge(whole.size * outcomeCost(whole.bits));
  const { outcomes, denominator } = whole.run();
  const weights = new Map<number, bigint>();
  const totals = outcomes.map(({ value, weight }) => ({ total: toTotal(value), weight }));
  for (const { total, weight } of totals.sort((a, b) => a.total - b.total)) {
    const known = weights.get(total);
    weights.set(total, known ? known + weight : weight);
  }
  const odds = summarise(weights, denominator);
  return odds.cutOff ? { ...odds, explosionDepth: budget.explosionDepth } : odds;
}
