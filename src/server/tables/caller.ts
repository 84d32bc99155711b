import { forbid } from '../../engine/base/refusal.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { TokenRow } from '../../store/schema.ts';
import type { Room } from './room.ts';

/** Who is asking, and where. */
export interface Caller {
  room: Room;
  seat: string;
  /** The token that they came with. */
  link: TokenRow;
}

/** The GM plays too. */
export function requirePlayer({ room, seat }: Caller): void {
  if (room.table.records.get('seat', seat)?.role === 'display') forbid('A shared display only watches.');
}

export function requireKeeper({ room, seat }: Caller): void {
  const { records, ruleset } = room.table;
  const keeper = keeperOf(records);
  if (seat !== keeper)
    forbid(`Only ${keeper === GM ? `the ${ruleset.terms.gm}` : 'whoever opened the table'} may do that.`);
}

export function requireGm({ room, seat }: Caller): void {
  if (seat !== GM) forbid(`Only the ${room.table.ruleset.terms.gm} may do that.`);
}
