// The first lines of a file: what it is, its format's version, and its game.
import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { type Fields, isFields } from '../../engine/base/json.ts';
import { slugOf } from '../../engine/base/names.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { SourceDocument } from './document.ts';
import { ContentError } from './fault.ts';

/** Of packs and missions. A release reads its own version and every earlier one. */
export const FORMAT_VERSION = 1;

const KINDS = ['pack', 'mission'] as const;
export type FileKind = (typeof KINDS)[number];

export const heading = {
  $schema: z.string().optional(),
  kind: z.string(),
  version: z.literal(FORMAT_VERSION, `must be ${FORMAT_VERSION}, with no quotes round it`).default(FORMAT_VERSION),
  ruleset: z.string(),
  id: field.id.optional().describe('Default: made from the name'),
  name: field.name.default('Unnamed'),
  description: field.text.default(''),
};

export function idOf({ id, name }: { id?: string; name: string }): string {
  return id ?? slugOf(name);
}

function topOf({ value }: SourceDocument): Fields {
  return isFields(value) ? value : {};
}

function refusal(document: SourceDocument, key: string, message: string): ContentError {
  return new ContentError(document.locate([{ path: [key], message }]));
}

export function requireKnownVersion(document: SourceDocument): void {
  const { version } = topOf(document);
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return;
  const message = `This file is version ${version}, from a newer Makimono; this one reads up to ${FORMAT_VERSION}.`;
  throw refusal(document, 'version', `${message} Upgrade to read it.`);
}

export function kindOf(document: SourceDocument, wanted: readonly FileKind[] = KINDS): FileKind {
  requireKnownVersion(document);
  const kind = KINDS.find((one) => one === String(topOf(document).kind).trim().toLowerCase());
  if (kind && wanted.includes(kind)) return kind;
  const hint = `Begin the file with ${wanted.map((one) => `"kind: ${one}"`).join(' or ')}.`;
  throw refusal(document, 'kind', kind ? `This is a ${kind}, not a ${wanted[0]}.` : hint);
}

/** The game that a file's `ruleset` field names. */
export function gameOf(document: SourceDocument, games: readonly Ruleset[]): Ruleset {
  const id = topOf(document).ruleset;
  const game = games.find((one) => typeof id === 'string' && one.id === id.trim().toLowerCase());
  if (game) return game;
  const problem = typeof id === 'string' ? `"${id.slice(0, 80)}" is not a game here.` : 'Name the game.';
  throw refusal(document, 'ruleset', `${problem} It can be ${games.map((one) => one.id).join(', ')}.`);
}
