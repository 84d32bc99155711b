// A weapon, technique or belonging in words: the same on the screen and on paper.
import type { ReactElement } from 'react';
import { type Fields, lookup } from '../../engine/base/json.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { Explained } from '../compendium/facts.tsx';
import { factsOf } from '../compendium/shelves.ts';
import { useTable } from '../connection/use-table.ts';
import type { Item } from './use-sheet.ts';

const NOT_FOR_PLAY = ['count', 'price', 'bundle', 'starterLimit', 'icon'];

/** "Costs 2 chakra" says what "Chakra cost 2" does, and "Is used up" what "Used up yes" does. */
function isSaid(field: FormField, entry: Fields, said: string): boolean {
  const [label, text] = [field.label.toLowerCase(), factsOf([field], entry)[0]?.text.toLowerCase()];
  if (field.kind === 'toggle') return said.includes(label);
  if (field.kind === 'number') return label.split(' ').some((word) => said.includes(` ${text} ${word}`));
  return field.kind === 'choice' && said.includes(` ${text}`);
}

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
  const said = sentences.join(' ').toLowerCase();
  const unsaid = fields.filter((field) => !NOT_FOR_PLAY.includes(field.path) && !isSaid(field, entry, said));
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
