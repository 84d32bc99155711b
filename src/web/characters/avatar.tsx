import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { usePicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { colourOfSide, isFriend } from './cast.ts';
import './characters.css';

/** "Guard 2" is G2. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.trim().split(/\s+/);
  const last = rest.at(-1) ?? '';
  return `${[...first][0] ?? ''}${/^\d\d?$/.test(last) ? last : ([...last][0] ?? '')}`.toUpperCase();
}

/** Friends are round and foes square, so that sides do not rest on colour. */
export function Avatar({ character }: { character: Pick<CharacterView, 'name' | 'side' | 'portrait'> }): ReactElement {
  const { view } = useTable();
  const picture = usePicture(character.portrait);
  const friend = isFriend(view, character.side);
  return (
    <span
      className={friend ? 'avatar' : 'avatar foe'}
      style={friend ? undefined : { backgroundColor: colourOfSide(character.side) }}
      data-initials={picture ? '' : initialsOf(character.name)}
      aria-hidden="true"
    >
      {picture && <img src={picture} alt="" />}
    </span>
  );
}
