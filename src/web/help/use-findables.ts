import type { Offer } from '../../engine/ruleset/description.ts';
import { plays } from '../characters/cast.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { menuFor } from '../table/dialogs.ts';
import { useScreen } from '../table/screen.ts';
import { switchTheme } from '../ui/state/theme.ts';

export interface Findable {
  /** Unique among them. */
  text: string;
  label: string;
  hint: string;
  /** Searched, but not shown. */
  more?: string;
  use(): unknown;
}

/** All that the palette can lead to, the likeliest first. */
export function useFindables(): Findable[] {
  const { view, ruleset, gm, send } = useTable();
  const { selected, panel, begin, select, showScene, open } = useScreen();
  const tablePanel = useQuery('table-panel', gm ? {} : undefined);
  const { combat, characters } = view;

  const offered = (offers: Offer[] | undefined, whose: string): Findable[] =>
    (offers ?? [])
      .toSorted((a, b) => Number(b.primary === true) - Number(a.primary === true))
      .map((offer) => ({
        text: `offer ${whose} ${offer.id}`,
        label: offer.label,
        hint: [whose, offer.blocked ? 'not now' : offer.hint].filter(Boolean).join(' · '),
        more: `${offer.group} ${offer.verb}`,
        use: () => begin(offer),
      }));
  const order = (label: string, type: string, fields?: object): Findable => ({
    text: `command ${type}`,
    label,
    hint: ruleset.terms.gm,
    use: () => send({ type, ...fields }),
  });
  const orders = combat
    ? [
        order(`Next ${ruleset.terms.turn}`, 'end-turn', { actor: combat.turn, round: combat.round }),
        order('End combat', 'end-combat'),
      ]
    : [order('Start combat', 'start-combat'), order('Pass a round', 'pass-round')];

  const people = Object.entries(characters).flatMap(([id, { name, side }]): Findable[] => {
    const one = (purpose: string, use: () => void): Findable => ({
      text: `character ${id} ${purpose}`,
      label: name,
      hint: purpose,
      more: side,
      use,
    });
    return [
      ...(plays(view, id) && id !== selected ? [one('Act as', () => select(id))] : []),
      one('Sheet', () => open('sheet', id)),
      ...(gm ? [one('Health', () => open('vitals', id))] : []),
    ];
  });

  return [
    ...offered(panel?.offers, characters[selected ?? '']?.name ?? ''),
    ...(gm ? [...orders, order('End the scene', 'end-scene')] : []),
    ...offered(tablePanel?.offers, ruleset.terms.gm),
    ...people,
    ...Object.entries(gm ? view.scenes : {}).map(([id, { name }]) => ({
      text: `scene ${id}`,
      label: name,
      hint: 'Scene',
      use: () => showScene(id),
    })),
    ...menuFor(view)
      .flatMap(({ items }) => items)
      .map(({ name, label }) => ({ text: `dialog ${name}`, label, hint: 'Menu', use: () => open(name) })),
    { text: 'theme', label: 'Light or dark', hint: 'Menu', more: 'theme', use: switchTheme },
    ...Object.entries(ruleset.rules).map(([id, { title, text }]) => ({
      text: `rule ${id}`,
      label: title,
      hint: `Rule ${id}`,
      more: text,
      use: () => open('rules', id),
    })),
    ...Object.entries(ruleset.conditions).map(([id, { name }]) => ({
      text: `condition ${id}`,
      label: name,
      hint: 'Condition',
      use: () => open('rules', id),
    })),
  ];
}
