import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { usePicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { colourOfSide, isFriend } from './cast.ts';
import './characters.css';

/** "Guard 2" is G2. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.trim().split(/\s+/);
  const last = rest.at(-1) ?? '';
  return `${[...first][0] ?? ''}${/^\d\d?$/.test(last) ? last : ([...last][0] ?? '')}`.toUpperCase();
}

/** What tells "Guard 2" from the others, who may wear the same hat. */
export function numberOf(name: string): string | undefined {
  return / (\d\d?)$/.exec(name)?.[1];
}

/** Friends are round and foes square, so that sides do not rest on colour. */
export function Avatar({
  character,
}: {
  character: Pick<CharacterView, 'name' | 'side' | 'portrait' | 'face'>;
}): ReactElement {
  const { view } = useTable();
  const picture = usePicture(character.portrait);
  const friend = isFriend(view, character.side);
  return (
    <span
      className={friend ? 'avatar' : 'avatar foe'}
      style={friend ? undefined : { color: colourOfSide(character.side) }}
      data-number={numberOf(character.name)}
      aria-hidden="true"
    >
      {picture ? <img src={picture} alt="" /> : character.face && <FacePicture face={character.face} framing="close" />}
    </span>
  );
}
