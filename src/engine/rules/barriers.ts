// E-7: what a blow does to a barrier. While one is attacked, a character under its id stands in for it.
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { type Someone, secret, words } from '../ruleset/words.ts';

export function isBarrier({ records }: Pick<Situation, 'records'>, { id }: Pick<Someone, 'id'>): boolean {
  return records.get('terrain', id) !== undefined;
}

/** One with no hit points cannot be broken. */
export function damageBarrier<G extends Game>(play: Play<G>, wall: Someone, amount: number): void {
  const lineOptions = { rule: 'E-7', row: wall };
  const lasting = play.records.get('lasting', wall.id);
  if (lasting?.barrier?.hp === undefined) {
    play.tell(words`${wall} is not marked.`, lineOptions);
    return;
  }
  const { maxHp } = lasting.barrier;
  const hp = Math.max(0, lasting.barrier.hp - amount);
  play.records.update('lasting', wall.id, { barrier: { hp, maxHp } });
  const left = secret(` (${hp} of ${maxHp} left)`, play.find(lasting.user));
  play.tell(words`${wall} takes ${amount || 'no'} damage${left}${hp === 0 ? ', and falls' : ''}.`, lineOptions);
}
