import { Library, ScrollText, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';
import { notesOf } from '../missions/notes.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';

/** For a player who has no character yet. */
export function Welcome(): ReactElement {
  const { view, send } = useTable();
  const { open } = useScreen();
  const free = Object.entries(view.characters).filter(([, character]) => character.open);
  const [briefing] = notesOf(view, 'briefing');
  return (
    <section className="dock welcome" aria-label="Actions">
      <h2>Who will you be{view.table.solo?.opener === view.me.seat ? '' : `, ${view.seats[view.me.seat]?.name}`}?</h2>
      {view.solo && free.length > 1 && <p className="soft">The others come along as your allies.</p>}
      {free.length > 0 && (
        <div className="offers">
          {free.map(([id, character]) => (
            <button
              key={id}
              type="button"
              className="offer"
              aria-label={`Play ${character.name}`}
              title={character.notes}
              onClick={() => send({ type: 'pick', target: id })}
            >
              <Avatar character={character} />
              <span>
                <b>
                  Play <bdi>{character.name}</bdi>
                </b>{' '}
                <small dir="auto">{character.notes}</small>
              </span>
            </button>
          ))}
        </div>
      )}
      <div className="row">
        <Button look={free.length ? 'plain' : 'primary'} icon={UserPlus} onClick={() => open('character')}>
          Make a character
        </Button>
        {briefing && !view.solo && (
          <Button icon={ScrollText} onClick={() => open('note', briefing.id)}>
            Read the briefing
          </Button>
        )}
        {free.length === 0 && (
          <Button icon={Library} onClick={() => open('compendium', 'characters')}>
            Take a ready one
          </Button>
        )}
      </div>
    </section>
  );
}
