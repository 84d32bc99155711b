import type { SceneMap } from '../../engine/kinds.ts';
import { api } from '../connection/api.ts';
import { uploadPicture } from '../connection/use-picture.ts';
import type { Picture } from './alignment.ts';

/** A Universal VTT map, ready for `add-scene`. */
export interface ImportedMap extends SceneMap {
  walls: unknown[];
  doors: unknown[];
}

type MapFile = { picture: Picture } | { imported: ImportedMap };

/** Sends a picture or a Universal VTT file to the server, which checks it. It is known by its content: JSON is a map. */
export async function readMapFile(table: { id: string; token: string }, file: File): Promise<MapFile> {
  const start = await file.slice(0, 1_024).text();
  if (!/^[\s\0\uFFFD]*\{/.test(start)) return { picture: await uploadPicture(table, file) };
  const { map, picture } = await api<{ map: ImportedMap; picture?: Picture }>(`tables/${table.id}/maps`, {
    token: table.token,
    body: file,
  });
  if (!picture) return { imported: map };
  // A map's size was rounded up to whole cells, so its picture may fall short of one edge.
  const cells = Math.min(map.width / picture.width, map.height / picture.height);
  const lying = { id: picture.id, x: 0, y: 0, width: picture.width * cells, height: picture.height * cells };
  return { imported: { ...map, picture: lying } };
}
