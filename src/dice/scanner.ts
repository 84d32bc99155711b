import { DiceError } from './error.ts';

const lookalikes: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/' };
const FULL_WIDTH_OFFSET = 0xfee0;
const unusual = /[A-Z！-～−–×÷\u200b]|[^\S ]/;
const everyUnusual = new RegExp(unusual, 'g');

function narrow(character: string): string {
  return /[！-～]/.test(character) ? String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET) : character;
}

function plain(character: string): string {
  return /[\s\u200b]/.test(character) ? ' ' : (lookalikes[character] ?? narrow(character).toLowerCase());
}

// Comparing codes is much faster than ordering strings.
const within = (character: string, low: number, high: number): boolean =>
  character !== '' && character.charCodeAt(0) >= low && character.charCodeAt(0) <= high;
export const isDigit = (character: string): boolean => within(character, 0x30, 0x39);
export const isLetter = (character: string): boolean => within(character, 0x61, 0x7a);

/** A cursor over an expression. It reads a plain lower-case copy, whose places match the original's. */
export class Scanner {
  readonly original: string;
  readonly text: string;
  position = 0;
  /** The first thing that was read but may not be what was meant. It is thrown if nothing worse is found. */
  doubted: DiceError | undefined;
  /** Whether plain words have been read as a part of the roll. */
  pastWords = false;

  constructor(original: string) {
    this.original = original;
    this.text = unusual.test(original) ? original.replace(everyUnusual, plain) : original;
  }

  /** Passes any spaces, and gives the next character without taking it: '' at the end. */
  peek(): string {
    const { text } = this;
    for (; this.position < text.length; this.position++) {
      const next = text.charAt(this.position);
      if (next !== ' ') return next;
    }
    return '';
  }

  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.position++;
    return true;
  }

  expect(character: string): void {
    if (!this.take(character)) throw this.expected(`"${character}"`);
  }

  /** Takes what a sticky pattern matches at the cursor. */
  match(pattern: RegExp): string | undefined {
    const start = this.position;
    if (!this.sees(pattern)) return undefined;
    this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.text);
  }

  /** What a sticky pattern matches at the cursor, without taking it. */
  ahead(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text) ?? undefined;
  }

  integer(): number | undefined {
    if (!isDigit(this.peek())) return undefined;
    const { text } = this;
    let value = 0;
    for (; this.position < text.length; this.position++) {
      const digit = text.charCodeAt(this.position) - 0x30;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    return value;
  }

  here(): string {
    return this.position < this.text.length ? this.text.charAt(this.position) : '';
  }

  afterSpace(): boolean {
    return this.position > 0 && this.text.charAt(this.position - 1) === ' ';
  }

  /** The text from `start` to the cursor, in the case in which it was typed. */
  nameFrom(start: number): string {
    return this.original.slice(start, this.position).replace(/[！-～]/g, narrow);
  }

  expected(what: string): DiceError {
    const found = this.peek() ? `found "${[...this.original.slice(this.position)][0]}"` : 'the roll ends';
    return this.fault(`Expected ${what}, but ${found}`);
  }

  doubt(message: string | undefined, position: number): void {
    if (message) this.doubted ??= this.fault(message, position);
  }

  fault(message: string, position: number = this.position): DiceError {
    return new DiceError('notation', message, position);
  }
}
