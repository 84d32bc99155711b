import { denominatorOf, type Exact, lcm, numeratorOf, toNumber } from '../exact.ts';
import { dropped, type Range, worth } from '../modifiers.ts';
import { binary, unary } from '../operations.ts';
import type { Modifiers } from '../syntax.ts';
import { type Budget, outcomeCost, productCost } from './budget.ts';
import { certain, exactKey, mapped, paired } from './distribution.ts';
import { emptyHand, handKey, Selector } from './hand.ts';
import { type Plan, planned, type Shape, spanning } from './plan.ts';

/** A constant is kept by its plan, so that dividing by it gives a known grain. */
export interface ValuePlan extends Plan {
  readonly constant?: Exact;
  /** The length of its values' numerators and denominators, where the range and the grain do not tell it. */
  readonly digits?: number;
}

export function planConstant(constant: Exact): ValuePlan {
  const value = toNumber(constant);
  const shape = { low: value, high: value, size: 1, grain: Number(denominatorOf(constant)), bits: 0 };
  return { ...planned(shape, () => certain(constant)), constant, digits: String(exactKey(constant)).length };
}

function digitsOf({ low, high, grain, digits = Infinity }: ValuePlan): number {
  return Math.min(digits, 1 + Math.log10((1 + Math.max(-low, high)) * grain * grain));
}

/** Of arithmetic on one value, with its key. Fractions and huge numbers go through BigInt and Euclid's algorithm. */
function valueCost(plan: ValuePlan): number {
  const digits = digitsOf(plan);
  return plan.grain === 1 && digits < 16 ? 60 : 700 + 100 * digits + digits * digits;
}

function commonGrain(a: number, b: number): number {
  return Number.isSafeInteger(a * b) ? Number(lcm(BigInt(a), BigInt(b))) : Infinity;
}

type Reach = Pick<Shape, 'low' | 'high' | 'grain'>;

function unaryReach(operator: keyof typeof unary, { low, high, grain }: Reach): Reach {
  if (operator === '-') return { low: -high, high: -low, grain };
  if (operator === 'abs') return { low: Math.max(0, low, -high), high: Math.max(-low, high), grain };
  return { low: Math.floor(low), high: Math.ceil(high), grain: 1 };
}

export function planUnary(operator: keyof typeof unary, inner: ValuePlan, budget: Budget): ValuePlan {
  if (inner.constant !== undefined) return planConstant(unary[operator](inner.constant));
  const shape = { ...inner, ...unaryReach(operator, inner) };
  budget.charge(inner.size * (outcomeCost(inner.bits) + valueCost(inner)));
  return { ...planned(shape, () => mapped(inner.run(), unary[operator])), digits: digitsOf(inner) };
}

function binaryReach(operator: keyof typeof binary, a: ValuePlan, b: ValuePlan): Reach {
  const corners = (join: (x: number, y: number) => number): Range =>
    spanning([join(a.low, b.low), join(a.low, b.high), join(a.high, b.low), join(a.high, b.high)]);
  const grain = commonGrain(a.grain, b.grain);
  switch (operator) {
    case '+':
      return { ...corners((x, y) => x + y), grain };
    case '-':
      return { ...corners((x, y) => x - y), grain };
    case '*':
      return { ...corners((x, y) => x * y), grain: a.grain * b.grain };
    case '/':
      return {
        ...(b.low > 0 || b.high < 0 ? corners((x, y) => x / y) : { low: -Infinity, high: Infinity }),
        grain: b.constant ? a.grain * Math.abs(Number(numeratorOf(b.constant))) : Infinity,
      };
    default:
      return { ...corners(Math[operator]), grain };
  }
}

export function planBinary(
  operator: keyof typeof binary,
  [left, right]: [ValuePlan, ValuePlan],
  budget: Budget,
  position = 0,
): ValuePlan {
  const join = (a: Exact, b: Exact): Exact => binary[operator](a, b, position);
  if (left.constant !== undefined && right.constant !== undefined)
    return planConstant(join(left.constant, right.constant));
  const pairs = left.size * right.size;
  const size = operator === 'min' || operator === 'max' ? Math.min(pairs, left.size + right.size) : pairs;
  const shape = { ...binaryReach(operator, left, right), size, bits: left.bits + right.bits };
  const run: Plan['run'] = () => paired(left.run(), right.run(), join, exactKey);
  const plan = { ...planned(shape, run), digits: digitsOf(left) + digitsOf(right) };
  budget.charge(pairs * (productCost(left.bits, right.bits) + valueCost(plan)) + plan.size * outcomeCost(plan.bits));
  return plan;
}

export function planGroup(members: ValuePlan[], modifiers: Modifiers, budget: Budget): ValuePlan {
  const { lowest, highest } = dropped(modifiers.selections, members.length);
  const kept = members.length - lowest - highest;
  if (kept <= lowest + highest) return planSelection(members, modifiers, kept, budget);
  if (kept < members.length) {
    // Following the few that are dropped is cheaper than following the many that are kept.
    const selections = [
      { action: 'drop', end: 'lowest', count: lowest },
      { action: 'drop', end: 'highest', count: highest },
    ] as const;
    return planSelection(members, { ...modifiers, selections }, kept, budget);
  }
  return members
    .map((member) => (modifiers.success.length ? planSuccess(member, modifiers, budget) : member))
    .reduce((sum, member) => planBinary('+', [sum, member], budget));
}

function planSuccess(member: ValuePlan, modifiers: Modifiers, budget: Budget): ValuePlan {
  budget.charge(member.size * valueCost(member) * (1 + modifiers.success.length + modifiers.failure.length));
  const shape = { low: -1, high: 1, size: 3, grain: 1, bits: member.bits };
  return planned(shape, () => mapped(member.run(), (value) => worth(modifiers, value)));
}

function planSelection(members: ValuePlan[], modifiers: Modifiers, kept: number, budget: Budget): ValuePlan {
  const selector = new Selector(modifiers);
  const range = spanning(members.flatMap(({ low, high }) => [low, high]));
  const grain = members.map((member) => member.grain).reduce(commonGrain);
  const values = (range.high - range.low) * grain + 1 || Infinity;
  let [hands, kinds, bits, digits] = [1, 0, 0, 0];
  for (const [index, member] of members.entries()) {
    const moves = hands * member.size;
    digits += digitsOf(member);
    const each = selector.cost(index + 1) * (grain === 1 ? 1 : 5) + valueCost({ ...member, grain, digits });
    budget.charge(moves * (each + productCost(bits, member.bits)));
    kinds = Math.min(kinds + member.size, values);
    hands = Math.min(moves, selector.hands(kinds, index + 1, index * values));
    bits += member.bits;
  }
  budget.charge(hands * outcomeCost(bits));
  const total = modifiers.success.length
    ? { low: -kept, high: kept, grain: 1 }
    : { ...spanning([range.low * kept, range.high * kept]), grain };
  const run: Plan['run'] = () =>
    mapped(
      members.reduce((held, member) => paired(held, member.run(), selector.take, handKey), certain(emptyHand)),
      selector.total,
    );
  return { ...planned({ ...total, size: hands, bits }, run), digits };
}
