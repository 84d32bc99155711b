// A weapon, technique or belonging in words: the same on the screen and on paper.
import type { ReactElement } from 'react';
import { lookup } from '../../engine/base/json.ts';
import { Explained } from '../compendium/facts.tsx';
import { useTable } from '../connection/use-table.ts';
import type { Item } from './use-sheet.ts';

export function ItemName({ item: { name, carried, stat, summary } }: { item: Item }): ReactElement {
  const line = [stat?.value, summary].filter(Boolean).join(' · ');
  return (
    <span className="item-name">
      <b>{name}</b> {carried && carried.count > 1 && <span className="soft">× {carried.count}</span>}{' '}
      {line && <small>{line}</small>}
    </span>
  );
}

export function ItemText({ item: { description, sentences, entry, category = '' } }: { item: Item }): ReactElement {
  const fields = lookup(useTable().ruleset.compendium, category)?.fields ?? [];
  const unsaid = fields.filter(({ path }) => !['count', 'price', 'icon'].includes(path));
  return (
    <>
      {description && (
        <p className="item-description" dir="auto">
          {description}
        </p>
      )}
      <Explained fields={unsaid} entry={entry} sentences={sentences} />
    </>
  );
}
