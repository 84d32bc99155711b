// What the table keeps of the moves that it has played, and what brings a turn and a fight to an end.
import { type Cell, cellDistance, sameCell } from '../../board/index.ts';
import { headingOf, isGuard, setDuty } from '../guards/duty.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { type Combat, ONLY } from '../state/kinds.ts';
import type { Intention } from '../state/schemas/automatic.ts';
import { whereIs } from '../state/whereabouts.ts';

/** a turn ends after this many moves, whatever its sheet claims. */
export const MOST_MOVES = 50;
/** a fight ends after this many rounds without a blow. */
export const LONGEST_LULL = 20;
/** or after this many in which no blow has told. A run of misses is hardly ever so long. */
export const LONGEST_UNHURT = 50;
/** Among a turn's `tried` once it has attacked. */
export const STRUCK = 'struck';

function hpInFight({ records }: Situation): number {
  let sum = 0;
  for (const id of records.all('combatant').keys()) sum += records.get('vitals', id)?.hp ?? 0;
  return sum;
}

/** The table does not see a person's attacks, but changed hit points show that there was one. */
function stirredAfter(play: Play, { round, stirred }: Combat, strikes: boolean | undefined): Combat['stirred'] {
  if (stirred?.round === round) return stirred;
  if (strikes) return { round };
  const hp = hpInFight(play);
  if (stirred && stirred.hp === undefined) return { round: stirred.round, hp };
  return stirred?.hp === hp ? stirred : { round, hp };
}

function unhurtAfter(play: Play, { round, unhurt }: Combat): Combat['unhurt'] {
  const hp = hpInFight(play);
  return unhurt?.hp === hp ? unhurt : { round, hp };
}

export function leadOf({ combat, sceneId }: Situation, side: string): Cell | undefined {
  return combat?.leads?.find((lead) => lead.side === side && lead.scene === sceneId)?.at;
}

function leadsAfter(play: Play, { turn = '', leads }: Combat, at: Cell | undefined): Combat['leads'] {
  const actor = at && play.find(turn);
  if (!at || !actor) return leads;
  const { side, token } = actor;
  const old = leads?.find((lead) => lead.side === side);
  if (old && sameCell(old.at, at)) return leads;
  return [...(leads ?? []).filter((lead) => lead !== old), { side, scene: whereIs(play.records, token), at }];
}

/** S-10: a guard begins its turn with a look about, which raises the alarm if it shows a foe. */
function keepWatch(play: Play, guard: Character): void {
  const { id, at, token } = guard;
  const heading = headingOf(guard);
  if (at && heading && cellDistance(at, heading, 'one') <= 1) setDuty(guard, { heading: undefined });
  play.disturbances.push({ type: 'walk', scene: whereIs(play.records, token), mover: id, cells: [], concealed: true });
}

/** Called just before a move that the table chose is played. */
export function noteMove(play: Play, { strikes, once, lead }: Intention): void {
  const { combat } = play;
  if (!combat) return;
  const { played = 0, tried } = combat;
  const actor = played === 0 ? play.find(combat.turn ?? '') : undefined;
  if (actor && isGuard(play, actor)) keepWatch(play, actor);
  const name = strikes && !tried?.includes(STRUCK) ? STRUCK : once;
  // Spelt out, since a spread here shows in the time of a simulation.
  play.records.put('combat', ONLY, {
    round: combat.round,
    turn: combat.turn,
    fixed: combat.fixed,
    run: combat.run,
    locked: combat.locked,
    played: played + 1,
    tried: name === undefined ? tried : [...(tried ?? []), name],
    stirred: stirredAfter(play, combat, strikes),
    unhurt: played === 0 ? unhurtAfter(play, combat) : combat.unhurt,
    leads: leadsAfter(play, combat, lead),
  } satisfies Record<keyof Combat, unknown>);
}

/** Called just after. A locked door looks like any other, so its side remembers which it was. */
export function noteOutcome(play: Play, { type, actor, door }: Command, { success }: Outcome): void {
  if (type !== 'door' || success !== false || !play.combat) return;
  const found = { side: play.character(`${actor}`).side, door: `${door}` };
  play.records.update('combat', ONLY, { locked: [...(play.combat.locked ?? []), found] });
}

/** Why the fight will never end by itself, in words for everybody. */
export function stalemateIn(table: Situation): string | undefined {
  const { round = 0, stirred, unhurt } = table.combat ?? {};
  const hasLasted = (since: Combat['stirred'], rounds: number): boolean =>
    since !== undefined && round - since.round > rounds && since.hp === hpInFight(table);
  if (hasLasted(stirred, LONGEST_LULL))
    return `Nobody has struck a blow for ${LONGEST_LULL} rounds: the sides cannot get at each other.`;
  if (hasLasted(unhurt, LONGEST_UNHURT))
    return `Nobody has been hurt for ${LONGEST_UNHURT} rounds: the sides cannot harm each other.`;
  return undefined;
}

/** The sides that still have somebody in the fight who can act. With fewer than two, it is decided. */
export function standingSides(table: Situation): string[] {
  const isStanding = (one: Character): boolean =>
    Boolean(table.records.get('combatant', one.id)) && !table.isBeaten(one);
  return [
    ...new Set(
      table
        .everyone()
        .filter(isStanding)
        .map(({ side }) => side),
    ),
  ];
}
