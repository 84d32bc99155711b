import { sees } from '../../engine/perception/sees.ts';
import { seatOfSide, viewerOf } from '../../engine/perception/viewer.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { GM, PARTY } from '../../engine/state/kinds.ts';
import { isAutomatic } from '../../engine/turns/who-plays.ts';
import { showPending } from '../../engine/view/pending.ts';

interface AwaitedThing {
  /** The same for as long as the table waits for the same thing. */
  key: string;
  what: 'turn' | 'decision';
}

/** What the table waits for from a seat, if the whole party may learn that it does. */
export function awaitedFrom(table: Situation, seat: string): AwaitedThing | undefined {
  const { records, combat } = table;
  if (!records.get('seat', seat)) return undefined;
  const [viewer, party] = [viewerOf(records, seat), viewerOf(records, seatOfSide(PARTY))];
  const isOfParty = viewer.sides.includes(PARTY);

  for (const [id, { question }] of records.all('pending')) {
    // The party is never told that an enemy is being asked, only that the GM is.
    const isOpen = isOfParty || (seat === GM && showPending(table, party, id));
    if (isOpen && showPending(table, viewer, id)?.mine) return { key: `${id} ${question.key}`, what: 'decision' };
  }

  const acting = combat?.turn;
  if (!combat || acting === undefined || (table.playerOf(acting) ?? GM) !== seat) return undefined;
  if (isAutomatic(table, acting) || !sees(records, party, acting)) return undefined;
  return { key: `${combat.round} ${acting}`, what: 'turn' };
}
