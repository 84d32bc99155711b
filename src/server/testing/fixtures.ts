// What earlier releases wrote, and what must be found in it. See docs/testing.md.
import { fileURLToPath } from 'node:url';
import type { Fields } from '../../engine/base/json.ts';
import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';
import type { View } from '../../engine/view/types.ts';
import type { CreatedTable } from '../base/protocol.ts';

export const FIXTURES = fileURLToPath(new URL('../../../fixtures/', import.meta.url));
export const DATABASE = 'makimono.db.gz';
export const FACTS = 'facts.json';
export const RECORDS = 'records.json.gz';
/** The name of the files of a table with no GM. */
export const CAMPAIGN = 'campaign';
export const HERO = 'fixture-hero';

export interface Facts {
  gm: CreatedTable;
  player: { seat: string; token: string };
  picture: string;
  /** The hero's, before the last blow. */
  hpBefore: number;
  held: { command: Fields; pending: string; rolls: Fields[] };
  state: Fields;
  gmLog: string[];
  playerLog: string[];
}

/** What a player would miss. A whole view would not do: its shape is free to change. */
export function stateOf({ table, characters, scenes, notes, seats, order }: View): Fields {
  const names = (things: Record<string, { name: string }>): string[] => Object.values(things).map(({ name }) => name);
  return {
    name: table.name,
    seats: names(seats).sort(),
    scenes: names(scenes).sort(),
    notes: Object.keys(notes).sort(),
    order: order.map(({ id }) => id),
    characters: Object.entries(characters)
      .map(([id, { name, side, hp, at, conditions, player }]) => [id, name, side, hp, at, conditions, player].join('|'))
      .sort(),
  };
}

export function textsOf(log: Entry[]): string[] {
  return log.map(({ text, undone }) => (undone ? `(undone) ${text}` : text));
}

export function rollsOf(lines: Line[]): Fields[] {
  return lines.flatMap(({ roll }) =>
    roll?.dice ? { faces: roll.dice.map(({ face }) => face), total: roll.total } : [],
  );
}

/** What a party would miss from one mission to the next. */
export async function memoriesOf(player: SeatClient): Promise<Fields> {
  const { body } = await player.call<Record<string, Fields[]>>('POST', '/queries', { query: 'journal' });
  const lists = ['pages', 'people', 'places'].map((list) => [
    list,
    body[list]?.map(({ name, title }) => name ?? title),
  ]);
  return { ...Object.fromEntries(lists), state: stateOf(await player.view()), log: textsOf(await player.log()) };
}
