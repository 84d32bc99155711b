import { useEffect, useState } from 'react';
import { api, fetchApi } from './api.ts';
import type { Seated } from './files.ts';
import { useConnection } from './use-table.ts';

/** A picture never changes, so its address is kept for as long as the page is. */
const addresses = new Map<string, Promise<string | undefined>>();

export function addressOf(path: string, token: string): Promise<string | undefined> {
  const address =
    addresses.get(path) ??
    fetchApi(path, { token })
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch(() => void addresses.delete(path));
  addresses.set(path, address);
  return address;
}

/** A blob URL for one of the table's pictures, once it has arrived. An `<img>` cannot send the token itself. */
export function usePicture(picture: string | undefined): string | undefined {
  const { id, token } = useConnection();
  const [loaded, setLoaded] = useState<{ picture: string; url?: string }>();
  useEffect(() => {
    if (picture === undefined) return;
    let wanted = true;
    void addressOf(`tables/${id}/pictures/${picture}`, token).then((url) => wanted && setLoaded({ picture, url }));
    return () => {
      wanted = false;
    };
  }, [id, token, picture]);
  return loaded?.picture === picture ? loaded?.url : undefined;
}

export function uploadPicture(
  { id, token }: Seated,
  file: Blob,
): Promise<{ id: string; width: number; height: number }> {
  return api(`tables/${id}/pictures`, { token, body: file });
}

/** What `uploadPicture` takes, for a file input. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';
