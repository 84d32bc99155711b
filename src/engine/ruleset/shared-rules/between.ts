import type { RuleText } from '../description.ts';
import { filled } from '../rule-text.ts';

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
