import { useEffect, useState } from 'react';
import { faceAddress } from '../../faces/face-picture.tsx';
import { loadImage } from '../../faces/images.ts';

/** Drawn faces, ready for a canvas, by their words. Those that are no longer wanted go when new ones come. */
export function useFaces(wanted: readonly (string | undefined)[]): ReadonlyMap<string | undefined, HTMLImageElement> {
  const [loaded, setLoaded] = useState(new Map<string | undefined, HTMLImageElement>());
  const faces = [...new Set(wanted)].filter((face) => face !== undefined);
  const needed = faces.every((face) => loaded.has(face)) ? undefined : faces.join();
  useEffect(() => {
    if (needed === undefined) return;
    let isWanted = true;
    const load = async (face: string) =>
      [face, loaded.get(face) ?? (await loadImage(await faceAddress(face, 'close')))] as const;
    // Until they come, or if they never do, a token shows its initials.
    Promise.all(needed.split(',').map(load)).then((all) => isWanted && setLoaded(new Map(all)), console.warn);
    return () => {
      isWanted = false;
    };
  }, [needed, loaded]);
  return loaded;
}
