// A picture is stored as it came, and drawn afresh from its pixels on the way out. So nothing else in its file, such
// as where a photo was taken, reaches a seat, whichever version of Makimono stored it.
import type { Metadata, Sharp } from 'sharp';
import { headerOf, MAX_PICTURE_BYTES, openPicture } from '../../content/media/picture.ts';
import type { PictureRow } from '../../store/schema.ts';
import { laneFor } from './lanes.ts';

export interface PictureFile {
  type: string;
  bytes: Uint8Array;
}

/** The longest side of each size that can be asked for, in pixels. A phone can open either. */
const SIDES = { small: 512, large: 4_096 } as const;
export type PictureSize = keyof typeof SIDES;

/** In all frames together. Past this, an animation is sent as its first frame. */
const MAX_ANIMATED_PIXELS = 50_000_000;
const MAX_WEBP_SIDE = 16_383;

function hasMetadata({ exif, xmp, iptc, comments }: Metadata): boolean {
  return [exif, xmp, iptc, comments].some((block) => block !== undefined);
}

/** What was lossless stays so. AVIF takes too long to write. */
function inLikeFormat(picture: Sharp, { format, chromaSubsampling }: Metadata): Sharp {
  if (format === 'png') return picture.png();
  if (format === 'gif') return picture.webp({ lossless: true, effort: 1 });
  if (format !== 'jpeg') return picture.webp({ quality: 92, effort: 2 });
  // To optimise the coding, the whole picture would be held in memory.
  const colour = chromaSubsampling === '4:2:0' ? '4:2:0' : '4:4:4';
  return picture.jpeg({ quality: 92, chromaSubsampling: colour, optimiseCoding: false });
}

/** Upright, in sRGB and with no metadata. It is never more bytes than a table takes, so it can be read back. */
async function redraw(bytes: Uint8Array, header: Metadata, size?: PictureSize): Promise<PictureFile> {
  const { format, width, height, pages = 1, orientation = 1 } = header;
  const animated = format !== 'heif' && orientation === 1 && width * height * pages <= MAX_ANIMATED_PIXELS;
  const picture = openPicture(bytes, { animated });
  const side = size ? SIDES[size] : format === 'png' || format === 'jpeg' ? undefined : MAX_WEBP_SIDE;
  if (side) picture.resize(side, side, { fit: 'inside', withoutEnlargement: true });
  let drawn = await inLikeFormat(picture, header).toBuffer({ resolveWithObject: true });
  for (let quality = 80; drawn.data.length > MAX_PICTURE_BYTES && quality > 0; quality -= 25)
    drawn = await picture.jpeg({ quality, optimiseCoding: false }).toBuffer({ resolveWithObject: true });
  return { type: `image/${drawn.info.format}`, bytes: drawn.data };
}

/**
 * A picture as a seat is to have it, on screen or in a file. It goes as it came only back to whoever uploaded it, and
 * only if no metadata is found in it. One that is damaged past showing goes as a blank.
 */
export async function cleanPicture(row: PictureRow, seat: string, size?: PictureSize): Promise<PictureFile> {
  const header = await headerOf(row.bytes);
  if (!header) {
    const blank = openPicture(new Uint8Array(4), { raw: { width: 1, height: 1, channels: 4 } });
    return { type: 'image/png', bytes: await blank.png().toBuffer() };
  }
  if (!size && row.seat === seat && !hasMetadata(header)) return { type: row.type, bytes: row.bytes };
  return laneFor(header).add(row.table_id, () => redraw(row.bytes, header, size));
}
