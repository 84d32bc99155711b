import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { conditionName, conditionText } from '../characters/conditions.tsx';
import { Facts } from '../compendium/facts.tsx';
import { useTable } from '../connection/use-table.ts';
import { sheetFields } from '../forms/sheet-fields.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { ItemName, ItemText } from './item-text.tsx';
import { Portrait } from './portrait.tsx';
import { useSheet } from './use-sheet.ts';
import './sheet.css';
import './paper-sheet.css';

/** All that is needed to play with no screen. */
export function PaperSheet({ id, character }: { id: string; character: CharacterView }): ReactElement | undefined {
  const { view, ruleset } = useTable();
  const sheet = useSheet(id);
  if (!sheet) return undefined;
  const { panel, meters, items, stats } = sheet;
  // The game's stats and tagline have the numbers and the picks from the compendium, and its items the lists.
  const shown = stats.flatMap((group) => group.stats.map(({ label }) => label));
  const rest = sheetFields(ruleset.form)
    .filter((field) => field.kind === 'toggle' || (field.kind === 'choice' && !field.category))
    .filter(({ label }) => !shown.includes(label));
  return (
    <article className="paper-sheet">
      <header className="sheet-head">
        <Portrait character={character} />
        <div className="sheet-who">
          <h2>{character.name}</h2>
          <p className="tagline">{panel.tagline}</p>
          <p className="soft">
            {ruleset.name} · {view.table.name}
          </p>
        </div>
        <div className="meters paper-meters">
          {meters.map(({ label, value, max }) => (
            <p key={label}>
              <span className="eyebrow">{label}</span>
              <b>{max === undefined ? value : `${value} / ${max}`}</b>
            </p>
          ))}
        </div>
      </header>
      <div className="paper-stats">
        {stats.map(({ title, stats }) => (
          <section key={title} className="sheet-part">
            <h3>{title}</h3>
            <ul>
              {stats.map(({ label, value, detail }) => (
                <li key={label}>
                  <span>
                    {label} <small>{detail}</small>
                  </span>{' '}
                  <b>{value}</b>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Facts fields={rest} entry={character} />
      {items.map(({ title, items }) => (
        <section key={title} className="sheet-part">
          <h3>{title}</h3>
          <ul>
            {items.map((item) => (
              <li key={item.key} className="paper-item">
                <EntryIcon icon={item.icon} />
                <ItemName item={item} />
                <div>
                  <ItemText item={item} />
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className="sheet-part paper-notes">
        <h3>Notes</h3>
        {character.conditions.map((name) => (
          <p key={name}>
            <b>{conditionName(ruleset, name, character)}.</b> {conditionText(character, name)}
          </p>
        ))}
        {panel.badges.map(({ label }) => (
          <p key={label}>{label}.</p>
        ))}
        <p className="prose">{character.notes}</p>
      </section>
    </article>
  );
}
