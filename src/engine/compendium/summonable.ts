// E-4: who may name an enemy in `summon.from`. To summon one is to read its sheet, which is the GM's secret.
import { isFields } from '../base/json.ts';
import { invalidField } from '../base/refusal.ts';
import type { Play } from '../ruleset/play.ts';
import { enemyCalled, isSecretEntry, packsOf, shelfOf, shelvesOf } from '../state/packs.ts';

/** At any depth, since a summons' own sheet may summon. */
function enemiesNamedIn(written: unknown, path: string[] = []): { id: string; path: string[] }[] {
  if (typeof written !== 'object' || written === null) return [];
  return Object.entries(written).flatMap(([key, inner]) => {
    const from = key === 'summon' && isFields(inner) ? inner.from : undefined;
    const own = typeof from === 'string' ? [{ id: from, path: [...path, key, 'from'] }] : [];
    return [...own, ...enemiesNamedIn(inner, [...path, key])];
  });
}

function isNamedInPublic({ records, ruleset }: Play, enemy: string): boolean {
  return packsOf(records).some(([, pack]) =>
    shelvesOf(ruleset).some((category) =>
      Object.values(shelfOf(pack, category)).some(
        (entry) => !isSecretEntry(category, entry) && enemiesNamedIn(entry).some(({ id }) => id === enemy),
      ),
    ),
  );
}

/**
 * Refuses an enemy that `written` names and `before` did not: for the GM an unknown one, and for a player one that no
 * public entry names. A player's refusal never depends on which enemies there are.
 */
export function requireSummonable(play: Play, field: string, written: unknown, before?: unknown): void {
  const allowed = new Set(enemiesNamedIn(before).map(({ id }) => id));
  for (const { id, path } of enemiesNamedIn(written, [field])) {
    if (allowed.has(id)) continue;
    if (play.byGm && !enemyCalled(play.records, id))
      invalidField(path.join('.'), `the compendium has no enemy "${id}".`);
    if (!play.byGm && !isNamedInPublic(play, id))
      invalidField(path.join('.'), 'only the GM chooses an enemy that no technique in your compendium summons.');
    allowed.add(id);
  }
}
