// B-2, B-3: what a game says of its shop and its levels. The engine does the rest.
import type { Fields } from '../../base/json.ts';

/** `price` buys a `bundle` of the thing called `id`. */
export interface Ware {
  id: string;
  price: number;
  bundle: number;
}

export interface ShopIn<Situation, Character> {
  /** The fields of the sheet that hold money, each with its name. Prices are paid from the first. */
  purses: Record<string, string>;
  /** What follows a price, such as "ryo". */
  coin: string;
  /** For a game whose entries carry their own prices. Without it, packs have the category `prices`. */
  wares?(table: Situation): Ware[];
  /** The fields of a game's own `buy` that ask for a ware. Default: `{ item }`. */
  order?(table: Situation, buyer: Character, ware: Ware): Fields;
  /** The purse that a sale is paid into, if not the first. */
  paidInto?(table: Situation, ware: Ware): string | undefined;
  /** How laden a character is, in a game that has weights. */
  load?(table: Situation, character: Character): string;
}

export interface AdvancementIn<Situation, Play, Character> {
  /** The field of a technique that holds its cost. */
  cost: string;
  /** For a game whose book has levels: raises `level` by one, with all that the book gives, which `about` words. */
  own?: { gain(play: Play, character: Character): unknown; about(character: Character): string };
  mayLearn?(table: Situation, character: Character, entry: Fields): boolean;
  /** In a game that has ranks: the field that holds one, and whether a rank would be a step up. */
  ranks?: { field: string; isPromotion(table: Situation, character: Character, rank: string): boolean };
}
