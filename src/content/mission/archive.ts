// A mission that has pictures travels as a zip: mission.yaml, and pictures/ID.EXTENSION for each.
import { zipSync } from 'fflate';
import { unreadable } from '../files/fault.ts';
import type { Source } from '../files/source.ts';
import { type ZippedFile, zippedFiles } from '../files/zip.ts';
import { readPicture } from '../media/picture.ts';

export const MAX_ARCHIVE_BYTES = 200 * 2 ** 20;
/** Enough to tell a zip by. Given more, file-type looks through all that it holds. */
const HEAD_BYTES = 32;
const OTHER_ARCHIVES = ['gz', '7z', 'rar', 'bz2', 'xz', 'zst'];

export interface MissionFiles {
  source: Source;
  /** By their files' names, without the extension. */
  pictures: Map<string, Uint8Array>;
}

export interface ArchivedPicture {
  id: string;
  type: string;
  bytes: Uint8Array;
}

export function missionArchive(text: string, pictures: ArchivedPicture[]): Uint8Array {
  const files = pictures.map(({ id, type, bytes }) => [`pictures/${id}.${type.split('/')[1]}`, bytes]);
  // Pictures are already compressed.
  return zipSync({ 'mission.yaml': Buffer.from(text), ...Object.fromEntries(files) }, { level: 0 });
}

/** A folder may wrap it. One that lies deeper than another is a spare copy. */
function missionAmong(archive: string, files: ZippedFile[]): ZippedFile {
  const depth = ({ path }: ZippedFile): number => path.split('/').length;
  const [first, second] = files
    .filter(({ path }) => /(^|\/)mission\.(ya?ml|json)$/i.test(path))
    .sort((a, b) => depth(a) - depth(b));
  if (!first) throw unreadable(archive, 'The archive has no mission.yaml.');
  if (second && depth(second) === depth(first))
    throw unreadable(archive, `The archive holds both ${first.path} and ${second.path}. Zip one mission at a time.`);
  return first;
}

/** Whatever is not an archive is the mission itself. */
export async function openMissionFile(source: Source, most = MAX_ARCHIVE_BYTES): Promise<MissionFiles> {
  const pictures = new Map<string, Uint8Array>();
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext = '' } = (await fileTypeFromBuffer(source.bytes.subarray(0, HEAD_BYTES))) ?? {};
  if (OTHER_ARCHIVES.includes(ext))
    throw unreadable(source.name, `This is a .${ext} archive. A mission is a YAML or JSON file, or a zip.`);
  if (ext !== 'zip') return { source, pictures };

  const files = await zippedFiles(source, most);
  const mission = missionAmong(source.name, files);
  const folder = mission.path.slice(0, mission.path.lastIndexOf('/') + 1);
  for (const { path, read } of files.filter((file) => file.path.startsWith(folder))) {
    const id = /^pictures\/([^/]+)\.(?:png|jpe?g|webp|gif|avif)$/i.exec(path.slice(folder.length))?.[1];
    if (id === undefined) continue;
    if (pictures.has(id)) throw unreadable(source.name, `The archive holds two pictures called ${id}. Keep one.`);
    const bytes = await read();
    await readPicture(bytes, `${source.name}/${path}`);
    pictures.set(id, bytes);
  }
  return { source: { ...source, name: `${source.name}/${mission.path}`, bytes: await mission.read() }, pictures };
}
