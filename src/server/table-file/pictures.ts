// A picture's line, which can be too long to make or to parse in one go.
import { setImmediate } from 'node:timers/promises';
import { describePicture, headerOf } from '../../content/media/picture.ts';
import { parseFields } from '../../engine/base/parse-fields.ts';
import type { Work } from '../../engine/base/work.ts';
import { GM } from '../../engine/state/kinds.ts';
import { isPassing } from '../../store/database.ts';
import { parseInSteps } from '../../store/json-steps.ts';
import type { PictureRow } from '../../store/schema.ts';
import { inSlices } from '../../store/slices.ts';
import type { Store } from '../../store/store.ts';
import { cleanPicture } from '../pictures/redraw.ts';
import { pictureSchema } from './format.ts';

/** A multiple of three, so that the pieces' base64 can be joined. */
const PIECE_BYTES = 3 * 2 ** 16;
const PIECE_LETTERS = (PIECE_BYTES / 3) * 4;
const BASE64 = '"base64":"';

/** Undefined if it is gone, or too damaged to be taken in again. */
async function soundRow(store: Store, table: string, id: string): Promise<PictureRow | undefined> {
  // Reading a large picture is work enough for one turn.
  await setImmediate();
  try {
    const row = await store.pictures.get(table, id);
    if (row) await describePicture(row.bytes);
    return row;
  } catch (error) {
    if (isPassing(error)) throw error;
    return undefined;
  }
}

/** Undefined if it is lost. A backup has it as it came, and the GM's export has it with no metadata. */
export async function soundPicture(
  store: Store,
  table: string,
  id: string,
  reader: 'host' | 'gm',
): Promise<Buffer | undefined> {
  const row = await soundRow(store, table, id);
  if (!row) return undefined;
  const { bytes } = reader === 'gm' ? await cleanPicture(row, GM) : row;
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The header has already counted it, so a picture that was lost has a line too, with no bytes. */
export function* pictureLine(picture: string, seat: string, bytes: Buffer = Buffer.alloc(0)): Generator<string> {
  yield `${JSON.stringify({ picture, seat }).slice(0, -1)},${BASE64}`;
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.toString('base64', at, at + PIECE_BYTES);
  yield '"}\n';
}

function* decoded(base64: Buffer): Work<Buffer> {
  const bytes = Buffer.alloc(Math.ceil(base64.length / 4) * 3);
  let length = 0;
  for (let at = 0; at < base64.length; at += PIECE_LETTERS) {
    length += bytes.write(base64.toString('latin1', at, at + PIECE_LETTERS), length, 'base64');
    yield;
  }
  return bytes.subarray(0, length);
}

/** Undefined for a picture that was lost before the file was written. */
export async function pictureIn(line: Buffer, table: string): Promise<PictureRow | undefined> {
  // The bytes are cut out before the rest is parsed, unless another program has written them with escapes.
  const marker = line.includes('\\') ? -1 : line.indexOf(BASE64);
  const start = marker < 0 ? 0 : marker + BASE64.length;
  const end = marker < 0 ? 0 : Math.max(start, line.indexOf('"', start));
  const rest = await inSlices(parseInSteps(line.toString('utf8', 0, start) + line.toString('utf8', end)));
  const { picture: id, seat, base64 } = parseFields(pictureSchema, rest, 'picture');
  const bytes = marker < 0 ? Buffer.from(base64, 'base64') : await inSlices(decoded(line.subarray(start, end)));
  // The first release took some that are damaged past showing, and their tables must still open.
  if (bytes.length === 0 || !(await headerOf(bytes))) return undefined;
  return { table_id: table, id, seat, type: (await describePicture(bytes)).type, bytes };
}
