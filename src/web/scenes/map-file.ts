import type { SceneLight } from '../../board/index.ts';
import type { UvttMap } from '../../content/media/uvtt.ts';
import type { SceneMap } from '../../engine/state/kinds.ts';
import { api } from '../connection/api.ts';
import type { Seated } from '../connection/files.ts';
import { uploadPicture } from '../connection/use-picture.ts';
import type { Picture } from './alignment.ts';

/** A Universal VTT map, ready for `add-scene`. */
type ImportedMap = SceneMap & UvttMap;

export interface Imported {
  map: ImportedMap;
  /** Absent: day. */
  light?: SceneLight;
  /** What was left out. */
  warnings: string[];
  /** The GM says that its windows are doors left open. */
  openDoors: boolean;
}

interface MapAnswer {
  map: UvttMap;
  light?: SceneLight;
  picture?: Picture;
  warnings?: string[];
}

type MapFile = { picture: Picture } | { imported: Imported };

/** Sends a picture or a Universal VTT file to the server, which checks it. It is known by its content: JSON is a map. */
export async function readMapFile(table: Seated, file: File): Promise<MapFile> {
  const start = await file.slice(0, 1_024).text();
  if (!/^[\s\0\uFFFD]*\{/.test(start)) return { picture: await uploadPicture(table, file) };
  const answer = await api<MapAnswer>(`tables/${table.id}/maps`, { token: table.token, body: file });
  const { map, light, picture, warnings = [] } = answer;
  return {
    imported: { map: { ...map, picture: picture && lyingOn(map, picture) }, light, warnings, openDoors: false },
  };
}

/** A map's size was rounded up to whole cells, so its picture may fall short of one edge. */
function lyingOn(map: UvttMap, { id, width, height }: Picture): SceneMap['picture'] {
  const cells = Math.min(map.width / width, map.height / height);
  return { id, x: 0, y: 0, width: width * cells, height: height * cells };
}

export function chosenMap({ map, openDoors }: Imported): ImportedMap {
  if (!openDoors) return map;
  const { windows = [], ...rest } = map;
  const opened = windows.map(([x1, y1, x2, y2]): UvttMap['doors'][number] => ({
    from: [x1, y1],
    to: [x2, y2],
    open: true,
  }));
  return { ...rest, doors: [...map.doors, ...opened] };
}
