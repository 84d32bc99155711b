import { travels } from '../engine/arrival.ts';
import type { Fields } from '../engine/json.ts';
import type { Situation } from '../engine/situation.ts';
import type { Mission } from './mission.ts';

/** One command that clears a table and sets a mission for its party. With no party, the ready characters come too. */
export function sequelCommand(table: Situation, { packs, ready, setup }: Mission): Fields {
  const party = new Set(table.everyone().flatMap((character) => (travels(table, character) ? character.id : [])));
  const cast = new Set(setup.map(({ character }) => character));
  const present = new Set<unknown>(
    party.size ? [...party, ...cast] : [...cast, ...ready.map(({ character }) => character)],
  );
  // The party keeps its ids, so one of the cast who shares an id gives way.
  const own = (id: unknown): unknown => (cast.has(id) && party.has(`${id}`) ? `${id}-cast` : id);
  const commands = setup.flatMap((command) => {
    if (command.type === 'add-character') return { ...command, character: own(command.character) };
    if (command.type !== 'put-trap') return command;
    return present.has(command.owner) ? { ...command, owner: own(command.owner) } : [];
  });
  return { type: 'batch', commands: [{ type: 'clear-mission' }, ...packs, ...(party.size ? [] : ready), ...commands] };
}
