// B-2, B-3: what a game says of its shop and its levels. The engine does the rest.
import type { Fields } from '../base/json.ts';
import type { RuleText } from './description.ts';
import { filled } from './rule-text.ts';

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

const TOPIC = 'Between missions';

export const BETWEEN_RULES: Record<string, RuleText> = {
  'B-1': filled(
    TOPIC,
    'The party rests',
    'Once a mission is won, or when the GM says so, the party rests: all who live are healed, and their pools are full.',
  ),
  'B-2': filled(
    TOPIC,
    'Buying and selling',
    'Nobody shops in a fight. With no GM, the shop is open in a mission’s first scene and once it is won. It buys back what it sells, at half the price, rounded down. Prices that the book does not give are pack data.',
  ),
  'B-3': filled(
    TOPIC,
    'Advancement',
    'The GM or a reward grants a level. Its player takes it outside a fight, and makes its choices; a character whom nobody plays takes the suggested ones. What a level brings beyond the book is pack data, under Advancement in the compendium.',
  ),
};
