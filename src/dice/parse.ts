import { DiceError } from './error.ts';
import { fromDecimal } from './exact.ts';
import { MAX_BRACKETS, MAX_CHARACTERS, MAX_DICE, pastLimit } from './limits.ts';
import { checkDie } from './modifiers.ts';
import { parseModifiers } from './parse-modifiers.ts';
import { isDigit, Scanner } from './scanner.ts';
import type { Expression, Term, VariableTerm } from './syntax.ts';

const prefix = /[/!] *r(?:oll)?/y;
const functionNames = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;
const functionName = new RegExp(functionNames.join('|'), 'y');
const variableName = /[\p{L}_][\p{L}\p{M}\d_]*(?:\.[\p{L}\d_]+)*/uy;
/** Tells `2 d6` from `2 dodge`. */
const spacedDie = /d *(?:[\d%(]|f(?!\p{L}{3}))/uy;
const commentStart = /[\p{L}\p{Extended_Pictographic}\p{Pi}"'¿¡「]/uy;

class Parser extends Scanner {
  private depth = 0;
  private dice = 0;
  private readonly variables: VariableTerm[] = [];

  expression(): Expression {
    const first = this.peek();
    if (first === '/' || first === '!') this.match(prefix);
    const root = this.sum();
    return { root, variables: this.variables, comment: this.comment() };
  }

  private comment(): string | undefined {
    if (!this.peek()) return undefined;
    if (!this.take('#')) {
      if (this.sees(/x *[\d(@]/y)) throw this.fault('Write * to multiply, or x with no spaces after dice to explode');
      const words = this.afterSpace() && this.sees(commentStart) && !this.sees(/d\d/y);
      if (!words) throw this.expected('an operator, a modifier or a comment');
    }
    return this.original.slice(this.position).trim() || undefined;
  }

  private sum(): Term {
    let left = this.product();
    for (let operator = this.peek(); operator === '+' || operator === '-'; operator = this.peek()) {
      const position = this.position++;
      left = { kind: 'binary', operator, left, right: this.product(), position };
    }
    return left;
  }

  private product(): Term {
    let left = this.signed();
    for (let operator = this.peek(); operator === '*' || operator === '/'; operator = this.peek()) {
      const position = this.position++;
      if (operator === '/') this.take('/');
      const right = this.signed();
      if (operator === '/' && right.kind === 'number' && right.value === 0) {
        throw this.fault('Cannot divide by zero', position);
      }
      left = { kind: 'binary', operator, left, right, position };
    }
    return left;
  }

  private signed(): Term {
    if (this.take('+')) return this.signed();
    if (this.take('-')) return { kind: 'unary', operator: '-', inner: this.signed() };
    let term = this.operand();
    while (this.take('[')) term = { kind: 'label', inner: term, label: this.label() };
    return term;
  }

  private label(): string {
    const start = this.position;
    const end = this.text.indexOf(']', start);
    if (end < 0) throw this.fault('This label has no closing "]"', start - 1);
    this.position = end + 1;
    return this.original.slice(start, end).trim();
  }

  private operand(): Term {
    const next = this.peek();
    const start = this.position;
    if (isDigit(next) || (next === '.' && this.sees(/\.\d/y))) return this.numberOrDice(start);
    if (next === 'd') return this.diceTerm(1, start);
    if (next === '@') return this.variable(start);
    if (next === '{') return { kind: 'group', members: this.list('{', '}'), modifiers: parseModifiers(this, 'group') };
    const term = next === '(' ? this.brackets() : this.call(start);
    return this.atDie() ? this.diceTerm(term, start) : term;
  }

  private numberOrDice(start: number): Term {
    const whole = this.integer() ?? 0;
    const decimals = this.here() === '.' && this.match(/\.\d+/y);
    const end = this.position;
    if (this.atDie()) {
      if (decimals) throw this.fault('The number of dice must be whole', start);
      return this.diceTerm(whole, start);
    }
    const text = this.text.slice(start, end);
    return { kind: 'number', value: decimals || !Number.isSafeInteger(whole) ? fromDecimal(text) : whole, text };
  }

  private atDie(): boolean {
    return this.peek() === 'd' && (!this.afterSpace() || this.sees(spacedDie));
  }

  private diceTerm(count: number | Term, position: number): Term {
    this.expect('d');
    const fate = this.take('f');
    const sides = fate ? 3 : this.sides();
    const modifiers = parseModifiers(this, 'dice');
    const term = { kind: 'dice', count, sides, fate, modifiers, position } as const;
    if (typeof sides === 'number') checkDie(term, sides);
    if (typeof count === 'number') this.dice += count;
    if (this.dice > MAX_DICE) throw pastLimit(MAX_DICE, 'dice', position);
    return term;
  }

  private sides(): number | Term {
    if (this.take('%')) return 100;
    if (this.peek() === '(') return this.brackets();
    const sides = this.integer();
    if (sides === undefined) throw this.expected('the number of sides');
    return sides;
  }

  private variable(position: number): Term {
    this.expect('@');
    this.peek();
    const start = this.position;
    if (!this.match(variableName)) throw this.expected('a name');
    const term = { kind: 'variable', name: this.nameFrom(start), position } as const;
    this.variables.push(term);
    return term;
  }

  private call(start: number): Term {
    const written = this.match(functionName);
    const operator = functionNames.find((name) => name === written);
    if (!operator) throw this.expected('a number or dice');
    const members = this.list('(', ')');
    if (operator === 'min' || operator === 'max') return { kind: 'extreme', operator, members };
    if (members.length > 1) throw this.fault(`${operator} takes one value`, start);
    return { kind: 'unary', operator, inner: members[0] };
  }

  private brackets(): Term {
    this.open('(');
    const inner = this.sum();
    this.close(')');
    return { kind: 'brackets', inner };
  }

  private list(opening: string, closing: string): [Term, ...Term[]] {
    this.open(opening);
    const members: [Term, ...Term[]] = [this.sum()];
    while (this.take(',')) members.push(this.sum());
    this.close(closing);
    return members;
  }

  private open(bracket: string): void {
    this.expect(bracket);
    if (++this.depth > MAX_BRACKETS) throw pastLimit(MAX_BRACKETS, 'levels of brackets', this.position - 1);
  }

  private close(bracket: string): void {
    this.expect(bracket);
    this.depth--;
  }
}

export function parseDice(text: string): Expression {
  if (typeof text !== 'string') throw new DiceError('notation', 'A roll is written as text, such as "1d20+5"');
  // A character can take two units of a string's length.
  if (text.length > MAX_CHARACTERS && (text.length > 2 * MAX_CHARACTERS || [...text].length > MAX_CHARACTERS)) {
    throw pastLimit(MAX_CHARACTERS, 'characters');
  }
  return new Parser(text).expression();
}
