// E-8: what a zone does to whoever is in it. It moves nobody and is no hit, so one zone never sets off another.
import { type Cell, isInRuns, someCellOf } from '../../board/index.ts';
import { inOrder } from '../base/order.ts';
import { ALERTED } from '../perception/perceive.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { secret, words } from '../ruleset/words.ts';
import type { Lasting } from '../state/schemas/effects.ts';
import { isKeptWaiting } from '../state/waiting.ts';
import { giveCondition } from './giving-conditions.ts';
import { feelAny, harm } from './resistance.ts';
import { alertGuards } from './sneaking/noise.ts';

const rule = 'E-8';

function affect<G extends Game>(play: Play<G>, victim: Character<G>, id: string, lasting: Lasting): void {
  const { damage, damageType, conditions = [], tags, caught = [] } = lasting.zone ?? {};
  const user = play.character(lasting.user);
  play.records.update('lasting', id, {
    zone: { ...lasting.zone, caught: play.combat && [...caught, victim.id] },
    bearers: conditions.length > 0 ? [...new Set([...(lasting.bearers ?? []), victim.id])] : lasting.bearers,
  });
  // The zone may have been out of the mover's sight.
  play.irrevocable = true;
  const name = lasting.secret ? secret(lasting.name, user, 'a zone') : lasting.name;
  play.tell(words`${victim} is caught in ${name}.`, { rule, row: victim });
  if (tags && play.ruleset.isImmune?.(play, victim, tags)) return;
  if (damage !== undefined) {
    const lineOptions = { rule, row: victim, variables: play.ruleset.variables(user) };
    const isFelt = feelAny(play, [victim], { damageType });
    const total = isFelt ? play.roll(user, 'Zone damage', damage, [], lineOptions).total : 0;
    harm(play, victim, Math.max(play.ruleset.leastRoll, total), { damageType }, rule);
    // S-10: it is an attack, but only once, or the zone would keep telling a guard where its maker is.
    if (!victim.has(ALERTED) && play.playerOf(victim.id) === undefined) alertGuards(play, [victim], user);
  }
  const giver = { user, id: lasting.technique, name: lasting.name, rule, technique: { gmOnly: lasting.secret } };
  for (const condition of conditions) giveCondition(play, giver, victim, { name: condition, rounds: 1, from: id });
  play.ruleset.hooks.tidy?.(victim);
}

/** A character comes to each of `places`. Returns whether the zone under this `lasting` id caught them. */
export function meetZone<G extends Game>(
  play: Play<G>,
  mover: Character<G>,
  places: readonly Cell[],
  id: string,
): boolean {
  const [lasting, terrain] = [play.records.get('lasting', id), play.records.get('terrain', id)];
  if (!lasting?.zone || !terrain?.zone || !play.isHere(terrain) || mover.has('dead')) return false;
  const { damage, conditions, caught, spared } = lasting.zone;
  if (spared?.includes(mover.id) || isKeptWaiting(play.records, mover.id)) return false;
  if ((damage === undefined && !conditions?.length) || (play.combat && caught?.includes(mover.id))) return false;
  const { cells } = terrain.zone;
  if (!places.some((at) => someCellOf({ at, size: mover.size }, (cell) => isInRuns(cells, cell)))) return false;
  affect(play, mover, id, lasting);
  return true;
}

/** As `meetZone`, for all, oldest first. `met` holds those that have caught this move already. */
export function meetZones<G extends Game>(
  play: Play<G>,
  mover: Character<G>,
  places: readonly Cell[],
  met = new Set<string>(),
): boolean {
  if (play.records.all('terrain').size === 0) return false;
  const before = met.size;
  for (const [id] of inOrder(play.records.all('lasting')))
    if (!met.has(id) && meetZone(play, mover, places, id)) met.add(id);
  return met.size > before;
}
