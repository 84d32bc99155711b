import type { ReactElement } from 'react';
import type { View } from '../../engine/view/types.ts';
import { useTable } from '../connection/use-table.ts';
import { isAway } from '../scenes/following.ts';
import { type Chip, Chips } from '../ui/inputs/chips.tsx';
import { Avatar } from './avatar.tsx';
import { presentIn } from './cast.ts';

interface CharacterChipsProps {
  label: string;
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function chipsOf({ characters }: View, ids: readonly string[]): Chip<string>[] {
  return ids.flatMap((value) => {
    const character = characters[value];
    return character ? { value, label: character.name, picture: <Avatar character={character} /> } : [];
  });
}

/** Ticks some of those who are in the scene, or whom a player plays elsewhere. */
export function CharacterChips(props: CharacterChipsProps): ReactElement {
  const { view } = useTable();
  const away = Object.keys(view.characters).filter((id) => view.characters[id]?.player && isAway(view, id));
  const options = chipsOf(view, [...presentIn(view, view.me.scene), ...away]);
  if (options.length === 0) return <p className="soft">There is nobody in the scene yet.</p>;
  return <Chips many options={options} {...props} />;
}
