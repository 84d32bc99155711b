import { bindsEitherWay, neverApplies, readElsewhere } from './doubts.ts';
import { DiceError } from './error.ts';
import { fromDecimal } from './exact.ts';
import { diceIn } from './inspect.ts';
import { MAX_BRACKETS, MAX_CHARACTERS, MAX_DICE, pastLimit } from './limits.ts';
import { loneGroup } from './lone-group.ts';
import { checkDie } from './modifiers.ts';
import { parseModifiers } from './parse-modifiers.ts';
import { WordReader } from './parse-words.ts';
import { isDigit } from './scanner.ts';
import type { DiceTerm, Expression, Term, VariableTerm } from './syntax.ts';

const prefix = /[/!] *r(?:oll)?/y;
const functionNames = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;
const functionName = new RegExp(functionNames.join('|'), 'y');
const variableName = /[\p{L}_][\p{L}\p{M}\d_]*(?:\.[\p{L}\d_]+)*/uy;
/** Tells `2 d6` from `2 dodge`. */
const spacedDie = /d *(?:[\d%(]|f(?!\p{L}{3}))/uy;
/** By far the commonest modifier, and one that every roller reads alike. */
const plainKeep = /^k[hl]\d*$/;

class Parser extends WordReader {
  private dice = 0;
  /** In the sum being read: where it begins, and how many of `pools` came before it. */
  private sumStart = 0;
  private poolsBefore = 0;
  private readonly variables: VariableTerm[] = [];

  expression(): Expression {
    const first = this.peek();
    if (first === '/' || first === '!') this.match(prefix);
    const root = this.sum();
    const comment = this.comment();
    if (this.doubted) throw this.doubted;
    return { root, variables: this.variables, comment };
  }

  private sum(): Term {
    const { sumStart, poolsBefore } = this;
    this.peek();
    this.sumStart = this.position;
    this.poolsBefore = this.pools.length;
    let left = this.product();
    for (let operator = this.peek(); operator === '+' || operator === '-'; operator = this.peek()) {
      const position = this.position++;
      left = { kind: 'binary', operator, left, right: this.product(), position };
    }
    this.sumStart = sumStart;
    this.poolsBefore = poolsBefore;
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
    return this.worded(term);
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
    if (next === '{') return this.group();
    const term = next === '(' ? this.brackets() : this.call(start);
    if (this.atDie()) return this.diceTerm(term, start);
    // `(1d20+5)>=15` compares the total.
    return this.sees(/[<>=]/y) ? { kind: 'group', members: [term], modifiers: parseModifiers(this, 'group') } : term;
  }

  private group(): Term {
    const opening = this.position;
    const earlier = this.pools.length;
    const members = this.list('{', '}');
    const start = this.position;
    const modifiers = parseModifiers(this, 'group');
    const lone =
      modifiers && members.length === 1 && !this.doubted
        ? loneGroup(members[0], modifiers, start - opening, earlier)
        : undefined;
    if (typeof lone === 'object') {
      this.pools.splice(earlier, Infinity, ...diceIn(lone));
      return lone;
    }
    this.doubt(lone, start);
    return { kind: 'group', members, modifiers };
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
    const spaced = this.afterSpace() && this.position > position;
    const letter = this.position;
    this.expect('d');
    const fate = this.take('f');
    const sides = fate ? 3 : this.sides();
    const end = this.position;
    const modifiers = parseModifiers(this, 'dice');
    const term = { kind: 'dice', count, sides, fate, modifiers, position } as const;
    if (typeof sides === 'number') checkDie(term, sides);
    if (typeof count === 'number') this.dice += count;
    if (this.dice > MAX_DICE) throw pastLimit(MAX_DICE, 'dice', position);
    if (spaced && !fate) this.doubtDrop(sides, letter);
    if (modifiers) this.doubtModifiers(term, end);
    this.pools.push(term);
    return term;
  }

  /** `2d20+5 d1` may be a drop that came too late, rather than five dice of one side. */
  private doubtDrop(sides: number | Term, position: number): void {
    if (typeof sides !== 'number') return;
    if (!this.pools.some(({ count }) => sides === 1 || (typeof count === 'number' && sides < count))) return;
    this.doubt(
      `This could drop dice or add them. Write d${sides} straight after the dice to drop, or straight after its count to add`,
      position,
    );
  }

  private doubtModifiers(term: DiceTerm, start: number): void {
    const written = this.text.slice(start, this.position);
    const follows = term.position > this.sumStart && /[^-+ ]/.test(this.text.slice(this.sumStart, term.position));
    const binding = follows ? bindsEitherWay(term, written, this.pools.slice(this.poolsBefore)) : undefined;
    const doubt =
      binding ?? (plainKeep.test(written) ? undefined : (neverApplies(term) ?? readElsewhere(term, written)));
    if (doubt) this.doubt(doubt, start + written.search(/\S/));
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

function parserOf(text: string): Parser {
  if (typeof text !== 'string') throw new DiceError('notation', 'A roll is written as text, such as "1d20+5"');
  // A character can take two units of a string's length.
  if (text.length > MAX_CHARACTERS && (text.length > 2 * MAX_CHARACTERS || [...text].length > MAX_CHARACTERS)) {
    throw pastLimit(MAX_CHARACTERS, 'characters');
  }
  return new Parser(text);
}

export function parseDice(text: string): Expression {
  return parserOf(text).expression();
}

/** Whether the text is a whole roll, whatever is unclear about its modifiers or the words after it. */
export function beginsAsDice(text: string): boolean {
  let parser: Parser | undefined;
  try {
    parser = parserOf(text);
    parser.expression();
    return true;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return parser !== undefined && (parser.pastWords || error === parser.doubted);
  }
}
