// E-13: how a game says where its sheets keep things. The engine does the rest.
import { z } from 'zod';
import { field } from '../../base/fields.ts';
import type { Thing } from '../../state/kinds.ts';
import { labelled } from '../forms/form-of.ts';

/** A field of the sheet that holds things. */
export type Pocket = {
  field: string;
  /** The game's commands that use such a thing, each with the field that names it: `{ attack: 'weapon' }`. */
  usedBy?: Record<string, string>;
} & (
  | /** A purse, or a roll of picks. The thing's id is the field; a chest may call it by its `name`, or one of `also`. */
  { kind: 'number'; name: string; also?: readonly string[] }
  /** Ids to counts. With `keepsEmpty`, what has run out stays on the sheet at 0. */
  | { kind: 'counts'; category: string; keepsEmpty?: boolean }
  /** Ids, such as keys. Spares are counted in the field `countIn`. */
  | { kind: 'list'; category: string; countIn: string }
  /** Ids to the sheet's own copies, such as weapons. Each has a `count`, unless the field `countIn` has it. */
  | { kind: 'entries'; category: string; countIn?: string; keepsEmpty?: boolean }
);

export interface BelongingsIn<Situation, Play, Character> {
  /** A thing that no pack knows goes into the first that holds `counts`. */
  pockets: readonly Pocket[];
  /** The field that lists the ids of what is in the hands. */
  hands?: string;
  /** E-14: what giving, taking or searching costs in combat, in a few words and in deed. Dropping is free. */
  cost: { label: string; pay(play: Play, actor: Character): void };
  /** Why a character cannot carry this too, in a game that has limits. */
  noRoom?(table: Situation, character: Character, thing: Thing): { rule: string; message: string } | undefined;
}

/** Fields that the inventory reads on a sheet's own copy of a weapon. */
export const carrying = {
  count: labelled(field.count.min(1).optional(), 'How many', { help: '1 if left empty.' }),
  natural: labelled(z.boolean().optional(), 'Part of the body', { help: 'It cannot be given, dropped or taken.' }),
};
