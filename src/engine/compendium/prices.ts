// B-2: the price list of a game whose book has none. An entry has the id of the thing that it prices.
import { z } from 'zod';
import { field } from '../base/fields.ts';
import type { Category } from '../ruleset/contract.ts';
import { formOf, labelled } from '../ruleset/forms/form-of.ts';
import { wording } from '../ruleset/forms/wording.ts';

export const PRICES = 'prices';

export const priceSchema = z.strictObject({
  ...wording,
  manual: field.text.optional(),
  price: labelled(field.count.default(0), 'Price', {
    help: 'Name this entry as the weapon or item is named. At 0 it is not sold.',
  }),
  bundle: labelled(field.count.min(1).default(1), 'Bundle', { help: 'How many that price buys.' }),
});

export function pricesIn(coin: string): Category {
  return {
    label: 'Prices',
    noun: 'price',
    schema: priceSchema,
    fields: formOf(priceSchema),
    describe(entry) {
      const { price, bundle } = priceSchema.parse(entry);
      return [price === 0 ? 'Is not sold.' : `${price} ${coin}${bundle > 1 ? ` for ${bundle}` : ''}.`];
    },
  };
}
