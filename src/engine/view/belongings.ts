// E-14: what lies on the ground, and what a side has found on the fallen.
import { lookup } from '../base/json.ts';
import { byItem } from '../compendium/inventory.ts';
import { sees, seesPile } from '../perception/sees.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Thing } from '../state/kinds.ts';
import type { Collection } from './part.ts';
import type { Collections, ThingView } from './types.ts';

function shown(things: readonly Thing[]): ThingView[] {
  return [...byItem(things)].map(([item, { name, count }]) => ({ item, name, count }));
}

export const piles: Collection<Collections['piles']> = {
  kind: 'pile',
  visible: ({ records }, viewer, id) => seesPile(records, viewer, id),
  show({ records }, viewer, id) {
    const pile = seesPile(records, viewer, id) ? records.get('pile', id) : undefined;
    return pile && { scene: pile.scene, at: pile.at, things: shown(pile.things) };
  },
};

function findings({ records }: Situation, viewer: Viewer, id: string): Thing[] | undefined {
  const bySide = records.get('searched', id)?.bySide;
  if (!bySide || !sees(records, viewer, id)) return undefined;
  return (viewer.gm ? Object.keys(bySide) : viewer.sides).map((side) => lookup(bySide, side)).find(Boolean);
}

export const searched: Collection<Collections['searched']> = {
  kind: 'searched',
  altered: ({ kind, id }) => (['searched', 'profile', 'vitals', 'token'].includes(kind) ? [id] : []),
  hiddenByDark: true,
  visible: (table, viewer, id) => findings(table, viewer, id) !== undefined,
  show(table, viewer, id) {
    const things = findings(table, viewer, id);
    return things && { things: shown(things) };
  },
};

export const stashes: Collection<Collections['stashes']> = {
  kind: 'stash',
  show({ records }, { gm, sides }, side) {
    const stash = gm || sides.includes(side) ? records.get('stash', side) : undefined;
    return stash && { things: shown(stash.things) };
  },
};
