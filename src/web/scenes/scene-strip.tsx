import type { ReactElement } from 'react';
import { Avatar } from '../characters/avatar.tsx';
import { plays, presentIn } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { isAway, scenesToFollow } from './following.ts';
import './scene-strip.css';

/** Each scene in play, with the players' characters who are there. */
function GmStrip(): ReactElement | undefined {
  const { view } = useTable();
  const { scene: shown, showScene } = useScreen();
  const scenes = scenesToFollow(view);
  if (scenes.length < 2) return undefined;
  return (
    <nav className="scene-strip" aria-label="Scenes in play">
      {scenes.map((scene) => {
        const present = presentIn(view, scene);
        const players = present.flatMap((id) => {
          const character = view.characters[id];
          return character?.player === undefined ? [] : { id, character };
        });
        return (
          <button
            key={scene}
            type="button"
            aria-current={scene === shown}
            data-repeats
            onClick={() => showScene(scene)}
          >
            {view.scenes[scene]?.name}
            {players.map(({ id, character }) => (
              <span key={id} title={character.name}>
                <Avatar character={character} />
                <span className="visually-hidden">, {character.name}</span>
              </span>
            ))}
            {present.includes(view.combat?.turn ?? '') && <span className="tag accent">Acting</span>}
          </button>
        );
      })}
    </nav>
  );
}

/** Where this seat is, and who is elsewhere. A character of its own is a way to go there. */
function PlayerStrip(): ReactElement | undefined {
  const { view } = useTable();
  const { select } = useScreen();
  const away = Object.entries(view.characters).filter(([id]) => isAway(view, id));
  if (away.length === 0) return undefined;
  const others = away.filter(([id]) => !plays(view, id)).map(([, { name }]) => name);
  return (
    <nav className="scene-strip" aria-label="Scenes in play">
      <p>
        <strong>{view.scenes[view.me.scene ?? '']?.name}</strong>{' '}
        {others.length > 0 && <span className="soft">Elsewhere: {others.join(', ')}</span>}
      </p>
      {away
        .filter(([id]) => plays(view, id))
        .map(([id, character]) => (
          <button key={id} type="button" onClick={() => select(id)}>
            <Avatar character={character} /> Switch to {character.name}
          </button>
        ))}
    </nav>
  );
}

/** S-12: above the scene, while play is in more than one. */
export function SceneStrip(): ReactElement {
  return useTable().gm ? <GmStrip /> : <PlayerStrip />;
}
