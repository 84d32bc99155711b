import type { ItemGroup, SheetItem } from '../../engine/preview/sheet-items.ts';
import type { Meter, Panel, Stat } from '../../engine/ruleset/description.ts';
import { useQuery } from '../connection/use-query.ts';

/** With the stat that is about it, such as its attack bonus. */
export type Item = SheetItem & { stat?: Stat };

export interface Sheet {
  panel: Panel;
  /** The panel's, less those of a single turn: its one action, or its feet of movement. */
  meters: Meter[];
  items: { title: string; items: Item[] }[];
  /** The panel's, less those that are shown on an item. */
  stats: Panel['stats'];
}

function sheetOf(panel: Panel, groups: ItemGroup[]): Sheet {
  const all = panel.stats.flatMap(({ stats }) => stats);
  const statOf = ({ offers }: SheetItem): Stat | undefined => all.find(({ offer = '' }) => offers.includes(offer));
  const items = groups.map(({ title, items }) => ({
    title,
    items: items.map((one) => ({ ...one, stat: statOf(one) })),
  }));
  const shown = new Set(items.flatMap((group) => group.items.map(({ stat }) => stat)));
  const stats = panel.stats
    .map(({ title, stats }) => ({ title, stats: stats.filter((stat) => !shown.has(stat)) }))
    .filter((group) => group.stats.length > 0);
  const meters = panel.meters.filter(({ unit, style, max }) => !unit && !(style === 'pips' && max === 1));
  return { panel, meters, items, stats };
}

/** All that a sheet shows, on the screen or on paper. With no character it asks nothing. */
export function useSheet(character: string | undefined): Sheet | undefined {
  const args = character === undefined ? undefined : { character };
  const [panel, groups] = [useQuery('panel', args), useQuery('sheet-items', args)];
  return panel && groups && sheetOf(panel, groups);
}
