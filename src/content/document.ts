import { type Document, isNode, isScalar, isSeq, Lexer, LineCounter, type Pair, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { checkNesting, type FieldFault, faultsOf, LIMITS } from '../engine/fields.ts';
import { Refusal } from '../engine/refusal.ts';
import { ContentError, type Fault } from './fault.ts';
import { textOf } from './text.ts';

export const MAX_FILE_BYTES = 4 * 2 ** 20;
const MAX_ALIASES = 10_000;
const MAX_TOKENS = 1_200_000;
const MAX_VALUES = 1_000_000;
export const MAX_FAULTS = 200;
const SALVAGE_ROUNDS = 6;

const PLAINER: Partial<Record<string, string>> = {
  MULTIPLE_DOCS: 'A file holds one document, with no second ---.',
  RESOURCE_EXHAUSTION: 'The file is nested too deeply.',
};

/** A file as it was handed over. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

export function unreadable(file: string, message: string, line?: number): ContentError {
  return new ContentError([{ file, line, message }]);
}

export function sourceText({ name, bytes }: Source): string {
  if (bytes.length > MAX_FILE_BYTES) throw unreadable(name, `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  const text = textOf(bytes)?.replace(/\r\n?/g, '\n');
  if (text === undefined || text.includes('\0')) throw unreadable(name, 'This is not a text file.');
  // A file pasted from a chat keeps its code fence. Blanking it leaves the lines' numbers as they were.
  return text.trimStart().startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}

/** Counting is many times quicker than parsing, so a file past these limits is refused before it is parsed. */
function requireSmall(file: string, text: string): void {
  let [tokens, depth] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth > LIMITS.depth) throw unreadable(file, `The file is nested more than ${LIMITS.depth} levels deep.`);
    if (++tokens > MAX_TOKENS)
      throw unreadable(file, `The file has more than ${MAX_TOKENS} words and marks. Split it.`);
  }
}

/** Aliases share what they stand for, so a small file can stand for an endless one. */
function unpacksTooFar(root: unknown): boolean {
  const waiting = [root];
  for (let met = 1; waiting.length; ) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    for (const inner of Object.values(value)) {
      if (++met > MAX_VALUES) return true;
      waiting.push(inner);
    }
  }
  return false;
}

/** A YAML or JSON file, which knows the line of each of its fields. */
export class SourceDocument {
  readonly file: string;
  readonly value: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly pairs = new Map<unknown, Map<string, Pair>>();

  constructor(source: Source) {
    this.file = source.name;
    // Text copied from a web page has no-break spaces where YAML needs plain ones.
    const text = sourceText(source).replace(/^[ \u00a0-]+|:\u00a0/gm, (spaces) => spaces.replaceAll('\u00a0', ' '));
    requireSmall(this.file, text);
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      merge: true,
      prettyErrors: false,
      logLevel: 'error',
      uniqueKeys: false,
    });
    const [error] = this.document.errors;
    if (error) {
      const message = PLAINER[error.code] ?? error.message;
      const hint = /^\t+[\w-]/m.test(text) ? ' (YAML is indented with spaces, and this file has tabs.)' : '';
      throw unreadable(this.file, message + hint, this.lines.linePos(error.pos[0]).line);
    }
    this.value = this.unpack();
  }

  /** The library's own search for repeated keys takes time by the square of a mapping's size. */
  private index(): void {
    let aliases = 0;
    visit(this.document, {
      Alias: () => {
        if (++aliases > MAX_ALIASES) throw unreadable(this.file, `The file has more than ${MAX_ALIASES} aliases.`);
      },
      Map: (_key, map) => {
        const pairs = new Map<string, Pair>();
        for (const pair of map.items) {
          const { key } = pair;
          if (!isScalar(key) || typeof key.value === 'symbol') continue;
          const name = `${key.value}`;
          if (pairs.has(name))
            throw unreadable(
              this.file,
              `"${name.slice(0, 80)}" is written twice.`,
              this.lines.linePos(key.range?.[0] ?? 0).line,
            );
          pairs.set(name, pair);
        }
        this.pairs.set(map, pairs);
      },
    });
  }

  private unpack(): unknown {
    try {
      this.index();
      const value: unknown = this.document.toJS({ maxAliasCount: MAX_ALIASES });
      if (unpacksTooFar(value)) throw new Error(`Its aliases unpack to more than ${MAX_VALUES} values.`);
      checkNesting(value);
      return value;
    } catch (error) {
      if (error instanceof ContentError) throw error;
      const message = error instanceof Refusal ? error.reason.message : (error as Error).message;
      throw unreadable(this.file, message.replace('The command', 'The file'));
    }
  }

  /** The node at `path` if there is one, and the offset of the nearest thing on the way to it. */
  private find(path: readonly PropertyKey[]): { node?: unknown; offset: number } {
    let node: unknown = this.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of path) {
      const pair = this.pairs.get(node)?.get(String(key));
      const place = pair ? pair.key : isSeq(node) && node.items[Number(key)];
      if (!isNode(place)) return { offset };
      offset = place.range?.[0] ?? offset;
      node = pair ? pair.value : place;
    }
    return { node, offset };
  }

  /** The entries of the mapping at `path` in the order written, which an object forgets for keys such as "2". */
  inOrder<T>(path: readonly PropertyKey[], record: Record<string, T>): [string, T][] {
    const { node } = this.find(path);
    const keys = [...(this.pairs.get(node)?.keys() ?? [])];
    const places = new Map(keys.map((key, index) => [key, index]));
    return Object.entries(record).sort(([a], [b]) => (places.get(a) ?? -1) - (places.get(b) ?? -1));
  }

  lineOf(path: readonly PropertyKey[]): number {
    return this.lines.linePos(this.find(path).offset).line;
  }

  /** Gives each fault its line, and sorts them as the file reads. */
  locate(faults: readonly FieldFault[]): Fault[] {
    return faults
      .slice(0, MAX_FAULTS)
      .map(({ path, message }) => ({ file: this.file, line: this.lineOf(path), field: path.join('.'), message }))
      .sort((a, b) => a.line - b.line);
  }

  /** Throws if there are any. */
  refuse(faults: readonly FieldFault[]): void {
    if (faults.length) throw new ContentError(this.locate(faults));
  }

  /** Parses what is sound and adds the rest to `faults`, so that the checks that follow can add theirs. */
  salvage<T extends z.ZodType>(schema: T, faults: FieldFault[]): z.output<T> {
    let value = this.value;
    for (let round = 0; round < SALVAGE_ROUNDS; round++) {
      const { data, error } = schema.safeParse(value);
      if (!error) return data as z.output<T>;
      const found = faultsOf(error).slice(0, MAX_FAULTS);
      if (round === 0) faults.push(...found);
      value = without(value, found);
    }
    throw new ContentError(this.locate(faults));
  }
}

/** A copy that lacks each faulty value, and whatever is itself missing a field. */
function without(value: unknown, faults: readonly FieldFault[]): unknown {
  if (faults.length === 0) return value;
  if (typeof value !== 'object' || value === null) return undefined;
  if (faults.some(({ path: [key] }) => key === undefined || !Object.hasOwn(value, key))) return undefined;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const own = faults.filter(({ path }) => String(path[0]) === key);
    const kept = without(
      inner,
      own.map((fault) => ({ ...fault, path: fault.path.slice(1) })),
    );
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return Array.isArray(value) ? entries.map(([, kept]) => kept) : Object.fromEntries(entries);
}

export function under(path: readonly PropertyKey[], faults: readonly FieldFault[]): FieldFault[] {
  return faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] }));
}
