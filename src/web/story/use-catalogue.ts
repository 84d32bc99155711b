// Whatever a trigger can name, for its pickers and its words.
import { isFields } from '../../engine/base/json.ts';
import { nameOf, titleOf } from '../../engine/base/names.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import type { View } from '../../engine/view/types.ts';
import { listed, useCompendium } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { scenesOf } from '../scenes/order.ts';
import { type Naming, placeInWords } from './in-words.ts';

type Kind = Parameters<Naming>[0];
export type Option = Choice<string> & { scene?: string };

interface Catalogue {
  /** With a `scene`, without what belongs to others. */
  optionsOf(kind: Kind, scene?: string): Option[];
  name: Naming;
}

function optionsFrom<Item>(
  all: Record<string, Item>,
  describe: (id: string, item: Item) => Omit<Option, 'value'>,
): Option[] {
  return Object.entries(all).map(([value, item]) => ({ value, ...describe(value, item) }));
}

/** A door that was drawn by hand has a made-up id, which has a dot in it. */
function doorsOf({ doors, objects }: View): Option[] {
  return optionsFrom(doors, (id, { scene, segment: [x, y] }) => {
    const lock = Object.values(objects).find(({ door }) => door === id);
    const drawn = `Door at ${placeInWords([Math.floor(x), Math.floor(y)])}`;
    return { scene, label: lock?.name ?? (id.includes('.') ? drawn : titleOf(id)) };
  });
}

export function useCatalogue(): Catalogue {
  const { view, ruleset } = useTable();
  const compendium = useCompendium();
  const shelf = (category: string): Option[] =>
    listed(compendium, category).map(({ id, name }) => ({ value: id, label: name }));
  const titled = (ids: string[]): Option[] => ids.map((value) => ({ value, label: titleOf(value) }));
  const lists: Record<Kind, () => Option[]> = {
    character: () => optionsFrom(view.characters, (_, { name, scene = view.table.scene }) => ({ label: name, scene })),
    note: () => optionsFrom(view.notes, (_, { title }) => ({ label: title })),
    door: () => doorsOf(view),
    object: () => optionsFrom(view.objects, (_, { name, scene = view.table.scene }) => ({ label: name, scene })),
    scene: () => scenesOf(view).map(({ id, name }) => ({ value: id, label: name })),
    trigger: () => optionsFrom(view.triggers, (id, trigger) => ({ label: nameOf(id, trigger) })),
    talk: () => optionsFrom(view.talks, (id, talk) => ({ label: nameOf(id, talk) })),
    ruling: () => ruleset.rulings,
    enemy: () => shelf('enemies'),
    side: () => titled(['party', 'foes', ...Object.values(view.characters).map(({ side }) => side)]),
    condition: () => [...optionsFrom(ruleset.conditions, (_, { name }) => ({ label: name })), ...shelf('conditions')],
    item: () => [
      ...ruleset.carried.numbers,
      ...ruleset.carried.categories.flatMap(shelf),
      ...titled(
        Object.values(view.objects).flatMap(({ contents }) => (isFields(contents) ? Object.keys(contents) : [])),
      ),
    ],
  };
  const optionsOf: Catalogue['optionsOf'] = (kind, scene) => {
    const first = new Map(
      lists[kind]()
        .toReversed()
        .map((option) => [option.value, option]),
    );
    return [...first.values()].toReversed().filter((one) => scene === undefined || (one.scene ?? scene) === scene);
  };
  const name: Naming = (kind, id) => {
    const label = lists[kind]().find(({ value }) => value === id)?.label;
    const isFree = kind === 'condition' || kind === 'item' || kind === 'enemy';
    return label ?? (isFree ? titleOf(id) : `a ${kind} that has been removed`);
  };
  return { optionsOf, name };
}
