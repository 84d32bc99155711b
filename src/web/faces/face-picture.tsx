import { type ReactElement, useEffect, useState } from 'react';

/** `close` is for avatars and tokens, where the head must fill what little room there is. */
export type Framing = 'close' | 'bust';

const MOST_KEPT = 1_000;
const addresses = new Map<string, string>();

/** The drawings are fetched when first needed, which keeps them out of the first load. */
export async function faceAddress(face: string, framing: Framing): Promise<string> {
  const { drawFace } = await import('./drawing/draw-face.ts');
  const key = `${framing} ${face}`;
  const address = addresses.get(key) ?? `data:image/svg+xml,${encodeURIComponent(drawFace(face, framing === 'close'))}`;
  if (addresses.size >= MOST_KEPT) addresses.clear();
  addresses.set(key, address);
  return address;
}

/** `face` is whole: a view's, or from `faceFor`. It says nothing to a screen reader, so put a name beside it. */
export function FacePicture({ face, framing = 'bust' }: { face: string; framing?: Framing }): ReactElement {
  const [drawn, setDrawn] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    // With no network there is only the frame, and the name beside it.
    faceAddress(face, framing).then((address) => isWanted && setDrawn(address), console.warn);
    return () => {
      isWanted = false;
    };
  }, [face, framing]);
  const address = addresses.get(`${framing} ${face}`) ?? drawn;
  return address ? <img className="face" src={address} alt="" draggable={false} /> : <span className="face" />;
}
