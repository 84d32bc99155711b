import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { usePicture } from '../connection/use-picture.ts';
import { FacePicture } from '../faces/face-picture.tsx';

/** Head and shoulders, in a frame. */
export function Portrait({ character: { portrait, face } }: { character: CharacterView }): ReactElement {
  const picture = usePicture(portrait);
  return <div className="portrait">{picture ? <img src={picture} alt="" /> : face && <FacePicture face={face} />}</div>;
}
