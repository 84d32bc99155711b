import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { targetsIn } from '../actions/draft.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Avatar } from './avatar.tsx';
import { Conditions } from './conditions.tsx';
import { healthShare } from './health-share.ts';
import { Bar } from './meters.tsx';
import { SummonsAndDisguise } from './summons-and-disguise.tsx';
import { Wound } from './wound.tsx';

export function CharacterCard({ id, initiative }: { id: string; initiative?: number }): ReactElement | undefined {
  const { view } = useTable();
  const { selected, draft, touch } = useScreen();
  const character = view.characters[id];
  if (!character) return undefined;
  const { name, hp, maxHp, health, gmOnly, player, open } = character;
  const acting = view.combat?.turn === id;
  return (
    <li>
      <button
        type="button"
        className="character-card"
        aria-current={acting}
        data-selected={id === selected}
        data-targeted={draft !== undefined && targetsIn(draft).includes(id)}
        data-health={health}
        disabled={view.me.role === 'display'}
        onClick={() => touch(id)}
      >
        <Avatar character={character} />
        <Wound character={id} />
        <span className="character-facts">
          <span className="character-name">
            <b>{name}</b> {gmOnly && <EyeOff aria-label="hidden from players" />}
            {player && !open && <span className="character-player">{view.seats[player]?.name}</span>}
            {open && view.me.role === 'player' && (
              <span className="character-player">{player ? 'ally' : 'free to play'}</span>
            )}
          </span>{' '}
          <span className="character-health">
            <Bar share={healthShare(character)} />
            {hp === undefined ? health : `${hp}/${maxHp}`}
          </span>{' '}
          <span className="character-conditions">
            <Conditions character={character} />
            <SummonsAndDisguise character={character} />
          </span>
        </span>
        {initiative !== undefined && (
          <span className="initiative">
            <span className="visually-hidden">initiative </span>
            {initiative}
          </span>
        )}
      </button>
    </li>
  );
}
