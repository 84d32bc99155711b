import { Items, performTechnique, techniqueAction } from '../../../engine/kit.ts';
import type { NinjaVsSamurai } from '../game.ts';
import type { Item } from '../sheet.ts';
import { spendAction } from './arsenal.ts';
import { hitWith } from './strike.ts';

/** E-13. */
export const items = new Items<NinjaVsSamurai, Item, Item>({
  entryOf: (item) => item,
  read: (item) => ({ ...item, wounds: item.damage !== undefined }),
  spendAction,
});

export const useItem = techniqueAction(items.kind, {
  summary: 'Uses an item for 1 Stamina, on named `targets`, at `aim`, or on its user. One with damage is an attack.',
  find: (table, user, id) => items.find(table, user, id),
  run: (play, use, aim) => performTechnique(play, use, aim, (targets, meaning) => hitWith(play, use, targets, meaning)),
});
