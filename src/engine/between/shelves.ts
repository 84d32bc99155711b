import { type Fields, lookup } from '../base/json.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import { STARTER } from '../state/packs.ts';

/** A category of the table's packs. If its starter pack predates the category, the game's shipped entries fill in. */
export function shelfAt<G extends Game>(table: Situation<G>, category: string): Record<string, Fields> {
  const isCurrent = lookup(table.records.get('pack', STARTER)?.entries, category) !== undefined;
  return { ...(!isCurrent && lookup(table.ruleset.revisions?.shelves, category)), ...table.entries(category) };
}
