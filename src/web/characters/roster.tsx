import { Link, UserPlus, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import { PileList } from '../belongings/pile-list.tsx';
import { useTable } from '../connection/use-table.ts';
import { ObjectList } from '../objects/object-list.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { isFriend, presentIn } from './cast.ts';
import { CharacterCard } from './character-card.tsx';
import './roster.css';

/** The scene with no map: its description, who is there by side, and its objects. */
export function Roster(): ReactElement {
  const { view, gm } = useTable();
  const { scene } = useScreen();
  const place = view.scenes[scene ?? ''];
  const present = presentIn(view, scene);
  const sideOf = (id: string): string => view.characters[id]?.side ?? '';
  const sides = [...new Set(present.map(sideOf))].sort((a, b) => Number(isFriend(view, b)) - Number(isFriend(view, a)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus
    <section className="stage roster" aria-label="Scene" tabIndex={0}>
      {place && (
        <div className="scene-text stack" data-fighting={view.combat !== undefined}>
          <h2>{place.name}</h2>
          {place.light && place.light !== 'day' && <p className="eyebrow">At {place.light}</p>}
          {place.description && <p className="prose">{place.description}</p>}
          {place.notes && (
            <details>
              <summary>My notes</summary>
              <p className="prose">{place.notes}</p>
            </details>
          )}
        </div>
      )}
      {sides.map((side) => (
        <section key={side}>
          <h2 className="eyebrow">{titleOf(side)}</h2>
          <ul className="roster-grid">
            {present
              .filter((id) => sideOf(id) === side)
              .map((id) => (
                <CharacterCard key={id} id={id} />
              ))}
          </ul>
        </section>
      ))}
      <ObjectList />
      <PileList />
      {present.length === 0 && (
        <div className="empty stack">
          <h2>Nobody is here yet</h2>
          {gm ? <FirstSteps /> : <p className="soft">Characters appear here as they are made.</p>}
        </div>
      )}
    </section>
  );
}

function FirstSteps(): ReactElement {
  const { open } = useScreen();
  return (
    <>
      <p className="soft">
        Send your players the link: they make their own characters. Meanwhile, give them someone to meet.
      </p>
      <div className="row">
        <Button look="primary" icon={Link} onClick={() => open('invite')}>
          Invite players
        </Button>
        <Button icon={UsersRound} onClick={() => open('extras')}>
          Add enemies
        </Button>
        <Button icon={UserPlus} onClick={() => open('character')}>
          New character
        </Button>
      </div>
    </>
  );
}
