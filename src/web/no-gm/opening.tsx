import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { ShownNote } from '../missions/notes.ts';
import './no-gm.css';

/** The briefing, for a player who has yet to pick a character and has no GM to tell them why they are here. */
export function Opening({ briefing }: { briefing: ShownNote }): ReactElement {
  const { ruleset } = useTable();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes focus
    <section className="opening dark-colours" aria-label="Briefing" tabIndex={0}>
      <p className="eyebrow">{ruleset.name}</p>
      <h2 className="opening-title">{briefing.title}</h2>
      {briefing.text?.split(/\n+/).map((paragraph) => (
        <p key={paragraph} dir="auto">
          {paragraph}
        </p>
      ))}
    </section>
  );
}
