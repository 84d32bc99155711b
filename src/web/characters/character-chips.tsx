import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { isAway } from '../scenes/following.ts';
import { Chips } from '../ui/inputs/chips.tsx';
import { Avatar } from './avatar.tsx';
import { presentIn } from './cast.ts';

interface CharacterChipsProps {
  label: string;
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** Ticks some of those who are in the scene, or whom a player plays elsewhere. */
export function CharacterChips(props: CharacterChipsProps): ReactElement {
  const { view } = useTable();
  const away = Object.keys(view.characters).filter((id) => view.characters[id]?.player && isAway(view, id));
  const options = [...presentIn(view, view.me.scene), ...away].flatMap((value) => {
    const character = view.characters[value];
    return character ? { value, label: character.name, picture: <Avatar character={character} /> } : [];
  });
  if (options.length === 0) return <p className="soft">There is nobody in the scene yet.</p>;
  return <Chips many options={options} {...props} />;
}
