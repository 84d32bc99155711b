// Zod's issues in words for people. Each reads on from the name of its field: "Name: cannot be empty".
import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};
const MOST_LISTED = 12;

function oneOf(values: readonly unknown[]): string {
  const listed = values.slice(0, MOST_LISTED).map(String).join(', ');
  return values.length === 1
    ? `must be ${listed}`
    : `must be one of ${listed}${values.length > MOST_LISTED ? '…' : ''}`;
}

function bound(origin: string, words: string, limit: number | bigint): string {
  const number = limit.toLocaleString('en');
  if (origin === 'string') return `must be ${words} ${number} ${limit === 1 ? 'character' : 'characters'} long`;
  if (origin === 'array') return `must list ${words} ${number}`;
  return `must be ${words} ${number}`;
}

function isQuotedNumber({ expected, input }: Extract<Issue, { code: 'invalid_type' }>): boolean {
  return expected === 'number' && typeof input === 'string' && /^-?\d+(\.\d+)?$/.test(input);
}

/** For an issue whose schema has no words of its own. */
export function complaintOf(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is needed';
      return `must be ${KINDS[issue.expected] ?? 'of another kind'}${isQuotedNumber(issue) ? ', with no quotes round it' : ''}`;
    case 'too_small':
      if (issue.minimum === 1 && (issue.origin === 'string' || issue.origin === 'array')) return 'cannot be empty';
      return bound(issue.origin, issue.exact ? 'exactly' : issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.exact ? 'exactly' : issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'invalid_key':
      return `has a name that ${issue.issues[0]?.message ?? 'is not allowed'}`;
    case 'invalid_union':
      return issue.input === undefined ? 'is needed' : unionComplaint(issue);
    case 'unrecognized_keys':
      return `has unknown fields: ${issue.keys.slice(0, MOST_LISTED).join(', ')}`;
    default:
      return 'is not in a form that is allowed here';
  }
}

/** What each of the choices would have taken: "must be a number, or must be adjacent". */
function unionComplaint({ errors, options }: Extract<Issue, { code: 'invalid_union' }>): string {
  if (Array.isArray(options)) return oneOf(options);
  const wishes = errors.flatMap(([first]) => (first ? [[...first.path, first.message].join(' ')] : []));
  return [...new Set(wishes)].join(', or ') || 'is not in a form that is allowed here';
}
