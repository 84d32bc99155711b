// The part of the parser that reads plain words. Nothing that was meant as part of the roll may end up in a comment.
import { Scanner } from './scanner.ts';
import { type DiceTerm, noModifiers, type Selection, type Term } from './syntax.ts';
import {
  closingAdvantage,
  meantAsRoll,
  openingAdvantage,
  wordsBeforeClosing,
  wordsBeforeEnd,
  wordsBeforeTerm,
} from './words.ts';

const commentStart = /[\p{L}\p{Extended_Pictographic}\p{Pi}"'¿¡「]/uy;

/** Whether several dice already keep that end, or drop the other. */
function favours({ count, modifiers }: DiceTerm, end: Selection['end']): boolean {
  const chosen = modifiers?.selections[0];
  return count !== 1 && chosen !== undefined && (chosen.action === 'keep') === (chosen.end === end);
}

export class WordReader extends Scanner {
  /** How many brackets are open. */
  protected depth = 0;
  /** Every term of dice so far, left to right. */
  protected readonly pools: DiceTerm[] = [];
  private labelled = false;

  /** `term` under the words that follow it, if more of the roll follows them: `1d8 cut + 2d6 fire`. */
  protected worded(term: Term): Term {
    if (!this.atWords()) return term;
    const edge = this.ahead(openingAdvantage);
    if (edge) {
      this.pastWords = true;
      this.advantage(edge, this.position);
      this.position += edge[0].length;
      if (!this.atWords()) return term;
    }
    const last = this.depth ? wordsBeforeClosing : this.labelled && wordsBeforeEnd;
    const found = this.ahead(wordsBeforeTerm) ?? (last && this.ahead(last));
    if (!found) return term;
    this.pastWords = this.labelled = true;
    return { kind: 'label', inner: term, label: this.takeWords(found[0].length) };
  }

  protected comment(): string | undefined {
    if (!this.peek()) return undefined;
    if (this.take('#')) return this.original.slice(this.position).trim() || undefined;
    if (this.sees(/x *[\d(@]/y)) throw this.fault('Write * to multiply, or x with no spaces after dice to explode');
    if (this.sees(/[<>=]/y)) throw this.fault('To compare a total, put the sum in brackets, as in (1d20+5)>=15');
    if (!this.atWords() || this.sees(/d\d/y)) throw this.expected('an operator, a modifier or a comment');
    const words = this.takeWords(this.text.slice(this.position).replace(/#.*/s, '').trimEnd().length);
    return (words + this.original.slice(this.position)).trim();
  }

  private atWords(): boolean {
    return this.peek() !== '' && this.afterSpace() && this.sees(commentStart);
  }

  private takeWords(length: number): string {
    const start = this.position;
    this.position += length;
    const all = this.text.slice(start, this.position);
    const edge = closingAdvantage.exec(all);
    const words = all.slice(0, edge?.index);
    if (edge) this.advantage(edge, start + edge.index + edge[0].search(/\p{L}/u));
    const meant = meantAsRoll(words);
    if (meant) {
      const message = `"${meant.found}" looks like part of the roll. ${meant.advice}, or put # before a comment`;
      this.doubt(message, start + meant.index);
    }
    return this.original.slice(start, start + words.length).trim();
  }

  private advantage({ groups }: RegExpExecArray, position: number): void {
    const end = groups?.worse ? 'lowest' : 'highest';
    const text = `k${end[0]}1`;
    const twenties = this.pools.filter(({ sides }) => sides === 20);
    const [die] = twenties;
    // In `2d20kh1 advantage` the word only says what the dice do. With a plain d20 beside them, it may be meant for that.
    if (die && twenties.every((one) => favours(one, end))) return;
    const modifiers = die?.modifiers ?? noModifiers;
    const grows = modifiers.explosion && modifiers.explosion.style !== 'compounding';
    if (die?.count !== 1 || modifiers.selections.length > 0 || grows) {
      this.doubt(
        `Advantage and disadvantage apply to one plain d20. Write 2d20${text} or {2d6, 2d6}${text}, or put # before a comment`,
        position,
      );
      return;
    }
    const selections = [{ action: 'keep', end, count: 1 }] as const;
    // The die is in the tree already.
    Object.assign(die, { count: 2, modifiers: { ...modifiers, selections, text: text + modifiers.text } });
  }
}
