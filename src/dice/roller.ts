import { add, compare, type Exact, toNumber, toTotal } from './exact.ts';
import type { Draw } from './faces.ts';
import { MAX_DICE, pastLimit } from './limits.ts';
import { checkCount, checkDie, FATE_OFFSET, faceRange, wholeOf, worth } from './modifiers.ts';
import { binary, lookUp, unary, type Variables } from './operations.ts';
import { droppedFrom, Pool } from './pool.ts';
import type { Die, Roll, RollNode } from './result.ts';
import type { BinaryTerm, DiceTerm, Expression, GroupTerm, Term } from './syntax.ts';

const blankNode = (): RollNode => ({ kind: 'number', text: '', value: 0, parts: [] });

/** Works out one roll. Each method writes its account into `node`, when it is given one. */
export class Roller {
  drawn = 0;
  private readonly source: Draw;
  private readonly variables: Variables | undefined;

  constructor(source: Draw, variables: Variables | undefined) {
    this.source = source;
    this.variables = variables;
  }

  total(expression: Expression, tree?: RollNode): number {
    // A missing variable must be refused before any die is drawn.
    for (const { name, position } of expression.variables) lookUp(this.variables, name, position);
    return toTotal(this.evaluate(expression.root, tree));
  }

  evaluate(term: Term, node?: RollNode): Exact {
    const value = this.valueOf(term, node);
    if (node) {
      node.kind = term.kind;
      node.value = toNumber(value);
    }
    return value;
  }

  private part(term: Term, parent: RollNode | undefined): Exact {
    if (!parent) return this.valueOf(term, undefined);
    const node = blankNode();
    parent.parts.push(node);
    return this.evaluate(term, node);
  }

  private valueOf(term: Term, node: RollNode | undefined): Exact {
    switch (term.kind) {
      case 'dice':
        return this.dice(term, node);
      case 'number':
        if (node) node.text = term.text;
        return term.value;
      case 'binary':
        return this.binary(term, node);
      case 'variable':
        if (node) node.text = term.name;
        return lookUp(this.variables, term.name, term.position);
      case 'brackets':
        return this.part(term.inner, node);
      case 'label':
        if (node) node.text = term.label;
        return this.part(term.inner, node);
      case 'unary':
        if (node) node.text = term.operator;
        return unary[term.operator](this.part(term.inner, node));
      case 'extreme':
        if (node) node.text = term.operator;
        return term.members.map((member) => this.part(member, node)).reduce(binary[term.operator]);
      case 'group':
        return this.group(term, node);
    }
  }

  private binary({ operator, left, right, position }: BinaryTerm, node: RollNode | undefined): Exact {
    if (node) {
      node.text = operator;
      // Made whole, because a first push makes room for 17, which is much of a short roll's cost.
      node.parts = [blankNode(), blankNode()];
    }
    const a = this.evaluate(left, node?.parts[0]);
    const b = this.evaluate(right, node?.parts[1]);
    return operator === '+' ? add(a, b) : binary[operator](a, b, position);
  }

  private group({ members, modifiers }: GroupTerm, node: RollNode | undefined): Exact {
    const totals = members.map((member) => ({ value: this.part(member, node), part: node?.parts.at(-1) }));
    const lost = droppedFrom(totals, modifiers?.selections ?? [], (a, b) => compare(a.value, b.value));
    for (const { part } of lost) if (part) part.dropped = true;
    if (node && modifiers) node.text = modifiers.text;
    if (node && modifiers?.sort) node.sort = modifiers.sort;
    return totals
      .filter((total) => !lost.includes(total))
      .map(({ value }) => (modifiers ? worth(modifiers, value) : value))
      .reduce(add, 0);
  }

  private dice(term: DiceTerm, node: RollNode | undefined): number {
    const { modifiers } = term;
    const count = typeof term.count === 'number' ? term.count : wholeOf(this.part(term.count, node));
    const sides = typeof term.sides === 'number' ? term.sides : wholeOf(this.part(term.sides, node));
    checkCount(term, count);
    if (sides !== term.sides) checkDie(term, sides);
    if (this.drawn + count > MAX_DICE) throw pastLimit(MAX_DICE, 'dice', term.position);
    if (node) {
      node.text = `${count}d${term.fate ? 'F' : sides}${modifiers?.text ?? ''}`;
      node.sides = sides;
    }
    if (!modifiers) return this.plainDice(term, count, sides, node);
    const pool = new Pool(modifiers, faceRange(term, sides).high, () => this.draw(term, sides));
    if (node) node.dice = pool.drawn;
    if (node && modifiers.sort) node.sort = modifiers.sort;
    return pool.roll(count);
  }

  private plainDice({ fate }: DiceTerm, count: number, sides: number, node: RollNode | undefined): number {
    const dice = node && new Array<Die>(count);
    const { source } = this;
    let total = 0;
    this.drawn += count;
    for (let index = 0; index < count; index++) {
      const face = fate ? source(sides, true) - FATE_OFFSET : source(sides);
      if (dice) dice[index] = { face, value: face, kept: true };
      total += face;
    }
    if (node) node.dice = dice;
    return total;
  }

  private draw({ fate, position }: DiceTerm, sides: number): number {
    if (++this.drawn > MAX_DICE) throw pastLimit(MAX_DICE, 'dice', position);
    return fate ? this.source(sides, true) - FATE_OFFSET : this.source(sides);
  }
}

export function rollParsed(expression: Expression, source: Draw, variables?: Variables): Roll {
  const { comment } = expression;
  const tree = blankNode();
  const total = new Roller(source, variables).total(expression, tree);
  return comment === undefined ? { total, tree } : { total, comment, tree };
}

/** The same draws and total as `rollParsed`, without the tree. */
export function totalOf(expression: Expression, source: Draw, variables?: Variables): number {
  return new Roller(source, variables).total(expression);
}
