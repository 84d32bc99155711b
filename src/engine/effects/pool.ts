// E-15: the one kind of pool, whatever a game calls it.
import { titleOf } from '../base/names.ts';
import type { Character } from '../ruleset/character.ts';
import type { Meter } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { secret, words } from '../ruleset/words.ts';

export interface PoolLevel {
  name: string;
  left: number;
  max: number;
}

export function poolOf<G extends Game>({ ruleset: { pool } }: Situation<G>, { sheet }: Character<G>): PoolLevel {
  if (!pool) return { name: 'points', left: 0, max: 0 };
  const numbers = sheet as Record<string, number | undefined>;
  const left = numbers[pool.field] ?? 0;
  return { name: pool.name, left, max: numbers[pool.maxField] ?? left };
}

/** The maximum is written too: a sheet stored without one would otherwise lose it with its first point. */
function setPool<G extends Game>(play: Play<G>, owner: Character<G>, left: number): void {
  const { pool } = play.ruleset;
  if (pool) owner.edit({ [pool.field]: left, [pool.maxField]: poolOf(play, owner).max } as Partial<G['sheet']>);
}

/** A ruling may spend more than there is, which leaves 0. */
export function spendPool<G extends Game>(play: Play<G>, owner: Character<G>, cost: number, rule?: string): void {
  const { name, left } = poolOf(play, owner);
  const paid = Math.min(cost, left);
  if (paid <= 0) return;
  setPool(play, owner, left - paid);
  const lineOptions = { rule: rule ?? play.ruleset.pool?.rule, to: { side: owner } };
  play.tell(words`${owner} spends ${paid} ${name} (${left - paid} left).`, lineOptions);
}

/** Never passes the maximum, and takes nothing from a pool that is already past it. */
export function restorePool<G extends Game>(play: Play<G>, owner: Character<G>, amount: number, rule: string): void {
  const { name, left, max } = poolOf(play, owner);
  const now = Math.max(left, Math.min(max, left + amount));
  if (now !== left) setPool(play, owner, now);
  const said = words`${owner} regains ${secret(`${now - left} ${name} (now ${now} of ${max})`, owner, name)}.`;
  play.tell(said, { rule, row: owner });
}

export function poolMeter<G extends Game>(table: Situation<G>, owner: Character<G>): Meter {
  const { name, left, max } = poolOf(table, owner);
  return { label: titleOf(name), value: left, ...(max > 0 ? { max, style: 'bar' } : { style: 'count' }) };
}
