import { DiceError } from './error.ts';
import { isDigit, isLetter, Scanner } from './scanner.ts';
import { takeSpelling } from './spellings.ts';
import { type Condition, type Explosion, type Modifiers, noModifiers, type Selection } from './syntax.ts';

type Draft = { -readonly [Field in keyof Modifiers]: Modifiers[Field] };
type Reader = (scanner: Scanner, draft: Draft) => void;

const comparisons = ['<=', '>=', '<', '>', '='] as const;

function wholeNumber(scanner: Scanner): number | undefined {
  const start = scanner.position;
  const value = scanner.integer();
  if (value !== undefined && value > 1e9) throw scanner.fault("A modifier's number is at most 1,000,000,000", start);
  return value;
}

function signedNumber(scanner: Scanner): number {
  const negative = scanner.take('-');
  const value = wholeNumber(scanner);
  if (value === undefined) throw scanner.expected('a number');
  return negative ? 0 - value : value;
}

function condition(scanner: Scanner): Condition | undefined {
  if (isDigit(scanner.peek())) return { comparison: '=', target: signedNumber(scanner) };
  const written = scanner.match(/[<>] *=|[<>=]/y)?.replaceAll(' ', '');
  const comparison = comparisons.find((known) => known === written);
  return comparison && { comparison, target: signedNumber(scanner) };
}

function select(action: Selection['action'], end: Selection['end']): Reader {
  return (scanner, draft) => {
    draft.selections = [...draft.selections, { action, end, count: wholeNumber(scanner) ?? 1 }];
  };
}

function reroll(field: 'reroll' | 'rerollOnce'): Reader {
  return (scanner, draft) => {
    draft[field] = [...draft[field], condition(scanner) ?? { comparison: '=', target: 1 }];
  };
}

function explode(style: Explosion['style']): Reader {
  return (scanner, draft) => {
    const { style: earlier = style, onTop = false, on = [] } = draft.explosion ?? {};
    if (earlier !== style) throw scanner.fault('A die can explode in only one way', scanner.position - 1);
    const when = condition(scanner);
    draft.explosion = when ? { style, onTop, on: [...on, when] } : { style, onTop: true, on };
  };
}

function count(field: 'success' | 'failure'): Reader {
  return (scanner, draft) => {
    const when = condition(scanner);
    if (!when) throw scanner.expected('a number or a comparison');
    draft[field] = [...draft[field], when];
  };
}

function clamp(field: 'least' | 'most'): Reader {
  return (scanner, draft) => {
    draft[field] = (field === 'least' ? Math.max : Math.min)(draft[field], signedNumber(scanner));
  };
}

function sort(order: Modifiers['sort']): Reader {
  return (_scanner, draft) => {
    draft.sort = order;
  };
}

function byName(rows: [names: string, reader: Reader][]): Map<string, Reader> {
  return new Map(rows.flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader] as const)));
}

const forGroups = byName([
  ['kh k', select('keep', 'highest')],
  ['kl', select('keep', 'lowest')],
  ['dl d pl', select('drop', 'lowest')],
  ['dh ph', select('drop', 'highest')],
  ['cs', count('success')],
  ['f', count('failure')],
  ['sa s', sort('ascending')],
  ['sd', sort('descending')],
]);

const forDice = new Map([
  ...forGroups,
  ...byName([
    ['r rr', reroll('reroll')],
    ['ro', reroll('rerollOnce')],
    ['! e x', explode('plain')],
    ['xo', explode('once')],
    ['!!', explode('compounding')],
    ['!p', explode('penetrating')],
    ['min mi', clamp('least')],
    ['max ma', clamp('most')],
  ]),
]);

// The longest name wins, except that `!pl1` is an explosion and a drop.
const names = [...forDice.keys()].sort((a, b) => b.length - a.length);
const anyName = new RegExp(names.join('|').replace('!p', '!p(?![lh])'), 'y');

// After a space, letters may as well begin a comment: `1d20 red dragon` is not r, e and d. There a name must have
// a number or a comparison after it, or be a whole word; and a single letter before other words is one of them.
const spacedName = new RegExp(
  `!|(?:${names.join('|')}) *[\\d<>=]|(?:k[hl]|[dp][hl]|r[ro]|xo|s[ad])(?![\\p{L}'’])|[kdrexs] *(?:$|[-+*/)},[#!])`,
  'uy',
);

function nextReader(scanner: Scanner, readers: Map<string, Reader>): Reader | undefined {
  const next = scanner.peek();
  if (next === '<' || next === '>' || next === '=') return readers.get('cs');
  if (next !== '!' && !isLetter(next)) return undefined;
  // `2d6 x 10` is as likely a product as an explosion, so it is left for the parser to refuse.
  if (scanner.afterSpace() && (!scanner.sees(spacedName) || scanner.sees(/x +\d/y))) return undefined;
  const start = scanner.position;
  const name = scanner.match(anyName);
  const reader = name ? readers.get(name) : undefined;
  if (name && !reader) throw scanner.fault(`"${name}" applies to dice, not to a group`, start);
  return reader;
}

/** After a space these may as well begin a comment: Dice Maiden's `4d6 ! fire`, and `1d20 max 2 targets`. */
const modifierOrComment = new RegExp(`(?:! +|m(?:in|ax) +\\d+ +)(?!${spacedName.source})\\p{L}`, 'uy');

/** Reads one modifier into the draft, and gives it as a breakdown shows it. */
function readModifier(scanner: Scanner, readers: Map<string, Reader>, draft: Draft, first: number): string | undefined {
  const next = scanner.peek();
  if (next === '') return undefined;
  const letter = isLetter(next);
  const start = scanner.position;
  const ours = letter && takeSpelling(scanner, first);
  if (ours) {
    try {
      return readModifier(new Scanner(ours), readers, draft, 0);
    } catch (error) {
      throw error instanceof DiceError ? scanner.fault(`"${scanner.nameFrom(start)}" cannot apply here`, start) : error;
    }
  }
  if (scanner.afterSpace() && scanner.sees(modifierOrComment)) {
    scanner.doubt(
      'This could be a modifier or a comment. Write a modifier with no spaces, or put # before a comment',
      start,
    );
  }
  const reader = nextReader(scanner, readers);
  if (!reader) return undefined;
  reader(scanner, draft);
  const written = scanner.text.slice(start, scanner.position);
  return written.includes(' ') ? written.replaceAll(' ', '') : written;
}

/** `kh` or `kl` with a count, and then the end or an operator. */
const loneKeep = /k[hl]\d{1,4}(?=$|[-+])/y;

/** Advantage and `4d6kh3` are most of the modifiers that are typed, so they are read in one step. */
function plainKeep(scanner: Scanner): Modifiers | undefined {
  const text = scanner.match(loneKeep);
  if (!text) return undefined;
  const selection: Selection = {
    action: 'keep',
    end: text[1] === 'h' ? 'highest' : 'lowest',
    count: Number(text.slice(2)),
  };
  return { ...noModifiers, selections: [selection], text };
}

export function parseModifiers(scanner: Scanner, owner: 'dice' | 'group'): Modifiers | undefined {
  const start = scanner.position;
  const next = scanner.peek();
  if (!isLetter(next) && next !== '!' && next !== '<' && next !== '>' && next !== '=') return undefined;
  const keep = plainKeep(scanner);
  if (keep) return keep;
  const readers = owner === 'dice' ? forDice : forGroups;
  const draft: Draft = { ...noModifiers };
  for (let text = readModifier(scanner, readers, draft, start); text; ) {
    draft.text += text;
    text = readModifier(scanner, readers, draft, start);
  }
  if (!draft.text) return undefined;
  if (draft.failure.length && !draft.success.length) {
    throw scanner.fault('Failures are taken from successes, so count those too, as in 4d6>4f<3', start);
  }
  if (draft.least > draft.most) throw scanner.fault("A die's min is above its max", start);
  return draft;
}
