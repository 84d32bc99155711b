import type { Die, Roll, RollNode } from './result.ts';

interface Shown {
  text: string;
  value: number;
}

function list(items: Shown[], sort: RollNode['sort']): string {
  const direction = sort === 'ascending' ? 1 : -1;
  const ordered = sort ? items.toSorted((a, b) => direction * (a.value - b.value)) : items;
  return ordered.map(({ text }) => text).join(', ');
}

/** A die that stands, with the dice that were rerolled or compounded on the way to it. */
function showDie(die: Die, before: Die[]): Shown {
  const carried = before.filter(({ next }) => next === 'compounded').map(({ face }) => face);
  const natural = carried.reduce((sum, face) => sum + face, die.face);
  const text = [
    ...carried.map((face) => `${face}!+`),
    die.face,
    die.next === 'exploded' ? '!' : '',
    die.value === natural ? '' : `→${die.value}`,
    die.score ? (die.score > 0 ? '✓' : '✗') : '',
  ].join('');
  const rerolled = before.filter(({ next }) => next === 'rerolled').map(({ face }) => `(${face}r)`);
  return { text: [...rerolled, die.kept ? text : `(${text})`].join(', '), value: die.value };
}

function showDice({ dice = [], sort }: RollNode): string {
  const shown: Shown[] = [];
  let before: Die[] = [];
  for (const die of dice) {
    if (die.next === 'rerolled' || die.next === 'compounded') {
      before.push(die);
    } else {
      shown.push(showDie(die, before));
      before = [];
    }
  }
  return list(shown, sort);
}

function showMember(member: RollNode): Shown {
  return { text: member.dropped ? `(${explain(member)})` : explain(member), value: member.value };
}

function explain(node: RollNode): string {
  const { text } = node;
  if (node.kind === 'group') return `{${list(node.parts.map(showMember), node.sort)}}${text}`;
  const parts = node.parts.map(explain);
  switch (node.kind) {
    case 'number':
      return text;
    case 'variable':
      return `@${text} [${node.value}]`;
    case 'dice':
      return `${parts.length ? `${parts.join(' ')}→` : ''}${text} [${showDice(node)}]`;
    case 'brackets':
      return `(${parts[0]})`;
    case 'label':
      return `${parts[0]} [${text}]`;
    case 'binary':
      return parts.join(` ${text} `);
    default:
      return text === '-' ? `-${parts[0]}` : `${text}(${parts.join(', ')})`;
  }
}

/** How the roll was read and what each die showed, such as `4d6kh3 [5, 3, 6, (2)] + 2`. */
export function explainRoll(roll: Roll): string {
  return explain(roll.tree);
}
