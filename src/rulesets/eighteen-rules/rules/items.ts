import { Items, performTechnique, techniqueAction } from '../../../engine/kit.ts';
import type { EighteenRules } from '../game.ts';
import { type Art, artOfItem, type Item, readArt } from '../sheet.ts';
import { edgeFields } from './d20.ts';
import { attackWith } from './technique.ts';
import { spend } from './turn.ts';

/** E-13: an item needs no seals, and one that harms is rolled as a technique is. */
export const items = new Items<EighteenRules, Item, Art>({
  entryOf: artOfItem,
  read: readArt,
  spendAction: (play, { user, entry }) => spend(play, user, entry.action),
});

export const useItem = techniqueAction(items.kind, {
  summary: 'Uses an item on named `targets`, at `aim`, or on its user.',
  fields: edgeFields,
  find: (table, user, id) => items.find(table, user, id),
  run: (play, use, command) =>
    performTechnique(play, use, command, (targets) => attackWith(play, use, targets, command)),
});
