// From YAML or JSON text to plain data, which can come back from another thread.
import { type Document, isMap, isNode, isPair, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import { LIMITS } from '../../engine/base/limits.ts';
import { checkNesting } from '../../engine/base/parse-fields.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { ContentError, unreadable } from './fault.ts';
import { requireSize, type Source, sourceText } from './source.ts';
import { liftWalls } from './wall-lists.ts';

/** Of a pack or a mission. */
export const MAX_DOCUMENT_BYTES = 16 * 2 ** 20;
const MAX_ALIASES = 10_000;
const MAX_TOKENS = 1_200_000;
const MAX_VALUES = 1_000_000;

const PLAINER: Partial<Record<string, string>> = {
  MULTIPLE_DOCS: 'A file holds one document, with no second ---.',
  RESOURCE_EXHAUSTION: 'The file is nested too deeply.',
};

const HINTS = [
  { sign: /^\s*\/\//m, hint: ' (A comment begins with #, and this file has //.)' },
  { sign: /^\t+[\w-]/m, hint: ' (YAML is indented with spaces, and this file has tabs.)' },
];

/** Where a value is written, and its parts in the order written. A list leaves out the words on its own line. */
export interface Outline {
  line: number;
  /** Deep in a file they are kept as JSON, which crosses between threads many times faster. Use `partsOf`. */
  parts?: [string, Outline][] | string;
}

const PACKED_DEPTH = 2;
const unpacked = new WeakMap<Outline, Map<string, Outline>>();

export function partsOf(outline: Outline): ReadonlyMap<string, Outline> {
  const { parts } = outline;
  const known = unpacked.get(outline) ?? new Map(typeof parts === 'string' ? JSON.parse(parts) : parts);
  unpacked.set(outline, known);
  return known;
}

export interface Parsed {
  file: string;
  value: unknown;
  outline: Outline;
}

/** Counting is many times quicker than parsing, so a file past these limits is refused before it is parsed. */
function requireSmall(file: string, text: string): void {
  let [tokens, depth, aliases] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (token.startsWith('*')) aliases++;
    if (depth > LIMITS.depth) throw unreadable(file, `The file is nested more than ${LIMITS.depth} levels deep.`);
    if (aliases > MAX_ALIASES) throw unreadable(file, `The file has more than ${MAX_ALIASES} aliases.`);
    if (++tokens > MAX_TOKENS) throw unreadable(file, `The file has more than ${MAX_TOKENS} words and marks.`);
  }
}

/** It stops counting at the limits: aliases share what they stand for, so a small file can stand for an endless one. */
export function holdsMoreThan(root: unknown, values: number, letters: number): boolean {
  const waiting = [root];
  for (let [met, read] = [1, 0]; waiting.length; ) {
    const value = waiting.pop();
    if (typeof value === 'string') read += value.length;
    if (read > letters) return true;
    if (typeof value !== 'object' || value === null) continue;
    for (const inner of value instanceof Map ? value.values() : Object.values(value)) {
      if (++met > values) return true;
      waiting.push(inner);
    }
  }
  return false;
}

function lineOf(node: unknown, lines: LineCounter): number {
  return lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
}

/** It also finds repeated keys: the library's own search takes time by the square of a mapping's size. */
function outlineOf(file: string, root: unknown, lines: LineCounter): Outline {
  function outline(node: unknown, line: number, depth: number): Outline {
    if (!isSeq(node) && !isMap(node)) return { line };
    const parts = new Map<string, Outline>();
    if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) {
        const own = lineOf(item, lines);
        if (own !== line || !isScalar(item)) parts.set(`${index}`, outline(item, own, depth + 1));
      }
    } else {
      for (const { key, value } of node.items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        const name = `${key.value}`;
        if (parts.has(name)) throw unreadable(file, `"${name.slice(0, 80)}" is written twice.`, lineOf(key, lines));
        parts.set(name, outline(value, lineOf(key, lines), depth + 1));
      }
    }
    if (parts.size === 0) return { line };
    return { line, parts: depth === PACKED_DEPTH ? JSON.stringify([...parts]) : [...parts] };
  }
  return outline(root, lineOf(root, lines), 0);
}

interface ParsedText {
  document: Document;
  lines: LineCounter;
}

function parseText(file: string, whole: string): ParsedText {
  const { text, tag, allPutBack } = liftWalls(whole);
  function parse(yaml: string): ParsedText {
    requireSmall(file, yaml);
    const lines = new LineCounter();
    const document = parseDocument(yaml, {
      lineCounter: lines,
      customTags: [tag],
      merge: true,
      prettyErrors: false,
      logLevel: 'error',
      uniqueKeys: false,
    });
    return { document, lines };
  }
  const parsed = parse(text);
  return allPutBack() || parsed.document.errors.length ? parsed : parse(whole);
}

/** Whether no-break spaces are in the way of its structure, rather than only inside people's words. */
function needsPlainSpaces({ document, lines }: ParsedText): boolean {
  let needs = document.errors.length > 0;
  visit(document, {
    Scalar(place, node, path) {
      const holder = path.at(-1);
      const followsKey = place === 'value' && isPair(holder) && lineOf(holder.key, lines) === lineOf(node, lines);
      needs ||= node.type === 'PLAIN' && !followsKey && /^-?\u00a0|:\u00a0/.test(node.source ?? '');
    },
  });
  return needs;
}

/** Throws unless a text that we have written is within the limits for reading it again. */
export function requireReadable(text: string): void {
  requireSize('', Buffer.byteLength(text), MAX_DOCUMENT_BYTES);
  requireSmall('', liftWalls(text).text);
}

export function parseSource(source: Source): Parsed {
  const { name: file } = source;
  const text = sourceText(source, MAX_DOCUMENT_BYTES);
  const asWritten = parseText(file, text);
  // Text copied from a web page has no-break spaces where YAML needs plain ones.
  const plain = text.replace(/^[ \u00a0-]+|:\u00a0/gm, (spaces) => spaces.replaceAll('\u00a0', ' '));
  const { document, lines } = plain !== text && needsPlainSpaces(asWritten) ? parseText(file, plain) : asWritten;
  const [error] = document.errors;
  if (error) {
    const hint = HINTS.find(({ sign }) => sign.test(text))?.hint ?? '';
    throw unreadable(file, (PLAINER[error.code] ?? error.message) + hint, lines.linePos(error.pos[0]).line);
  }
  try {
    const outline = outlineOf(file, document.contents, lines);
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    if (holdsMoreThan(value, MAX_VALUES, MAX_DOCUMENT_BYTES))
      throw unreadable(
        file,
        `It and its aliases unpack to more than ${MAX_VALUES} values, or ${MAX_DOCUMENT_BYTES / 2 ** 20} MB of text.`,
      );
    checkNesting(value, 0, 'file');
    return { file, value, outline };
  } catch (thrown) {
    if (thrown instanceof ContentError) throw thrown;
    throw unreadable(file, thrown instanceof Refusal ? thrown.reason.message : (thrown as Error).message);
  }
}
