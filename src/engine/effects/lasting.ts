// E-9: the techniques that a character keeps up, and every way in which one ends.

import { inOrder, nextOrder } from '../base/order.ts';
import { endEffect } from '../rules/effects.ts';
import { hurt } from '../rules/health.ts';
import { dropEndedDisguises } from '../rules/sneaking/disguise.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { memo } from '../state/memo.ts';
import type { Lasting } from '../state/schemas/effects.ts';
import { boardEffectsOf } from './board/index.ts';
import { clearSpentSummons } from './board/summon.ts';
import { poolOf, spendPool } from './pool.ts';
import { calledBy, type Source } from './use.ts';

const rule = 'E-9';

/** With their ids, oldest first. */
export const lastings = memo(['lasting'], ({ records }: Situation): readonly [string, Lasting][] =>
  inOrder(records.all('lasting')),
);

/** All that is counted in this character's turns, kept up or loose. */
export function madeBy(table: Situation, user: Character): [string, Lasting][] {
  return lastings(table).filter(([, lasting]) => lasting.user === user.id);
}

export function keptUpBy(table: Situation, user: Character): [string, Lasting][] {
  return madeBy(table, user).filter(([, { loose }]) => !loose);
}

/** Takes the place of an earlier use of the same technique. Returns the record's id. */
export function beginLasting(play: Play, source: Source, rounds: number | undefined): string {
  const { user, id: technique, name } = source;
  const { upkeep, gmOnly: secret } = source.technique;
  for (const [id, old] of keptUpBy(play, user)) if (old.technique === technique) endLasting(play, id);
  const id = play.newId();
  const order = nextOrder(play.records.all('lasting'));
  play.records.put('lasting', id, { user: user.id, technique, name, order, secret, rounds, upkeep });
  return id;
}

export function endLasting(play: Play, id: string): void {
  const lasting = play.records.get('lasting', id);
  if (!lasting) return;
  play.records.remove('lasting', id);
  const user = play.find(lasting.user);
  if (user && lasting.loose) play.tell(`${lasting.name} clears.`, { rule: 'E-8', to: { side: user } });
  else if (user) {
    // To say that a disguise ends would tell that there was one.
    const to = lasting.disguise ? { side: user } : undefined;
    play.tell(words`${user} no longer keeps up ${calledBy(user, lasting.name, lasting.secret)}.`, { rule, to });
  }
  for (const bearer of bearersOf(play, lasting)) {
    for (const { name, from } of bearer.effects) if (from === id) endEffect(play, bearer, name);
  }
  for (const effect of boardEffectsOf(lasting)) effect.end?.(play, lasting, id);
}

function bearersOf(table: Situation, { bearers = [] }: Lasting): Character[] {
  return bearers.map((id) => table.find(id)).filter((bearer) => bearer !== undefined);
}

function hasLapsed(table: Situation, lasting: Lasting, id: string): boolean {
  const user = table.find(lasting.user);
  if (!user || (!lasting.loose && (user.isOut || table.isBeaten(user)))) return true;
  const { bearers } = lasting;
  if (bearers?.some((bearer) => table.find(bearer)?.effects.some(({ from }) => from === id))) return false;
  const parts = boardEffectsOf(lasting);
  return (
    (bearers !== undefined || parts.length > 0) && !parts.some((part) => part.stands?.(table, lasting, id) ?? true)
  );
}

/** Ends those whose user is out or gone, and those with nothing left. One's end can be another's, as with a summons. */
export function endLapsed(play: Play): void {
  for (;;) {
    clearSpentSummons(play);
    dropEndedDisguises(play);
    const lapsed = lastings(play).find(([id, lasting]) => hasLapsed(play, lasting, id));
    if (!lapsed) return;
    endLasting(play, lapsed[0]);
  }
}

/** C-7: at the end of its user's last turn under it. */
export function expireLastings(play: Play, user: Character): void {
  for (const [id, { rounds }] of madeBy(play, user)) if (rounds === 0) endLasting(play, id);
}

function paysUpkeep(play: Play, user: Character, { name, upkeep = {} }: Lasting): boolean {
  const { cost = 0, hp = 0 } = upkeep;
  if (cost === 0 && hp === 0) return true;
  const able = cost <= poolOf(play, user).left && (hp === 0 || user.hp - hp > (play.ruleset.dropsAt ?? 0));
  play.tell(words`${user} ${able ? 'keeps up' : 'cannot pay for'} ${name}.`, { rule, to: { side: user } });
  if (!able) return false;
  spendPool(play, user, cost, rule);
  if (hp > 0) hurt(play, user, hp, { rule, willing: true });
  return true;
}

/** As the user's turn starts. */
export function tickLastings(play: Play, user: Character): void {
  for (const [id, lasting] of madeBy(play, user)) {
    const { rounds } = lasting;
    if (rounds === 0 || !paysUpkeep(play, user, lasting)) endLasting(play, id);
    else if (rounds !== undefined) play.records.update('lasting', id, { rounds: rounds - 1 });
  }
}

/** A turn is skipped. What its owner left loose wears away all the same. */
export function skipLastings(play: Play, user: Character): void {
  tickLastings(play, user);
  expireLastings(play, user);
}

/** A round has passed. A cloud wears away even if its maker had no turn in it, having fled or gone elsewhere. */
export function wearLeftClouds(play: Play, hadTurn: (maker: string) => boolean): void {
  const { records } = play;
  for (const [id, { user, loose, rounds = 0 }] of lastings(play)) {
    if (!loose || hadTurn(user)) continue;
    if (rounds > 1) records.update('lasting', id, { rounds: rounds - 1 });
    else endLasting(play, id);
  }
}
