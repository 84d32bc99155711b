import { useEffect, useState } from 'react';
import { addressOf } from '../connection/use-picture.ts';
import { useConnection } from '../connection/use-table.ts';

/** The table's pictures, ready for a canvas, as they arrive. */
export function usePictures(
  wanted: readonly (string | undefined)[],
): ReadonlyMap<string | undefined, HTMLImageElement> {
  const { id, token } = useConnection();
  const [loaded, setLoaded] = useState(new Map<string | undefined, HTMLImageElement>());
  const missing = JSON.stringify([...new Set(wanted)].filter((one) => one !== undefined && !loaded.has(one)));
  useEffect(() => {
    for (const picture of JSON.parse(missing) as string[]) {
      void addressOf(`tables/${id}/pictures/${picture}`, token).then((address) => {
        const image = new Image();
        image.onload = () => setLoaded((old) => (old.has(picture) ? old : new Map(old).set(picture, image)));
        if (address) image.src = address;
      });
    }
  }, [id, token, missing]);
  return loaded;
}
