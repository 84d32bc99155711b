import type { Ruleset } from '../engine/ruleset.ts';
import type { SourceDocument } from './document.ts';
import { ContentError } from './fault.ts';

/** The game that a file's `ruleset` field names. */
export function gameOf(document: SourceDocument, id: unknown, games: readonly Ruleset[]): Ruleset {
  const game = games.find((one) => one.id === String(id).trim().toLowerCase());
  if (game) return game;
  const problem = id === undefined ? 'Name the game.' : `There is no game "${id}".`;
  const message = `${problem} The games are ${games.map((one) => one.id).join(', ')}.`;
  throw new ContentError(document.locate([{ path: ['ruleset'], message }]));
}
