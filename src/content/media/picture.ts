import { createRequire } from 'node:module';
import type { Metadata, Sharp, default as SharpLibrary, SharpOptions } from 'sharp';
import { unreadable } from '../files/fault.ts';

export interface Picture {
  type: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/gif' | 'image/avif';
  /** In pixels, the way up that it is shown. */
  width: number;
  height: number;
}

export const MAX_PICTURE_BYTES = 64 * 2 ** 20;
const MAX_SIDE = 16_384;
/** For GIF and AVIF, which cannot be read a strip at a time. */
const MAX_PIXELS_AT_ONCE = 64_000_000;

const NOT_A_PICTURE = 'This is not a PNG, JPEG, WebP, GIF or AVIF picture.';
const DAMAGED = 'The picture is cut off or damaged. Save or download it again.';

let sharp: typeof SharpLibrary | undefined;

/** It is slow to load and takes much memory, and many tables have no picture. */
function loadSharp(): typeof SharpLibrary {
  const library: typeof SharpLibrary = createRequire(import.meta.url)('sharp');
  // sharp also reads SVG, TIFF and more. Those readers never see a byte.
  library.block({ operation: ['VipsForeignLoad'] });
  library.unblock({ operation: ['Png', 'Jpeg', 'Webp', 'Nsgif', 'Heif'].map((format) => `VipsForeignLoad${format}`) });
  // Its cache would hold on to decoded pictures that nobody asks for twice.
  library.cache(false);
  return library;
}

/** Upright. It reads as much of a damaged picture as there is, as a browser would. */
export function openPicture(bytes: Uint8Array, options?: SharpOptions): Sharp {
  sharp ??= loadSharp();
  return sharp(bytes, { autoOrient: true, failOn: 'none', limitInputPixels: MAX_SIDE ** 2, ...options });
}

/** Undefined if it is damaged. Throws a ContentError if it is not of a format that is read here. */
export async function headerOf(bytes: Uint8Array, file?: string): Promise<Metadata | undefined> {
  if (bytes.length > MAX_PICTURE_BYTES)
    throw unreadable(file, `The picture is larger than ${MAX_PICTURE_BYTES / 2 ** 20} MB.`);
  if (bytes.length === 0) throw unreadable(file, NOT_A_PICTURE);
  const picture = openPicture(bytes, { limitInputPixels: false });
  try {
    return await picture.metadata();
  } catch (error) {
    if (/unsupported image format/.test((error as Error).message)) throw unreadable(file, NOT_A_PICTURE);
    return undefined;
  }
}

/** From the header alone, so it is quick. Throws a ContentError. */
export async function describePicture(bytes: Uint8Array, file?: string): Promise<Picture> {
  const header = await headerOf(bytes, file);
  if (!header) throw unreadable(file, DAMAGED);
  const { format, compression, autoOrient } = header;
  if (format === 'heif' && compression !== 'av1')
    throw unreadable(file, 'This is a HEIC photo, which cannot be read here. Save it as JPEG or PNG.');
  const type = `image/${format === 'heif' ? 'avif' : format}` as Picture['type'];
  const { width, height } = autoOrient;
  const size = `The picture is ${width} x ${height} pixels`;
  if (Math.max(width, height) > MAX_SIDE) throw unreadable(file, `${size}; the limit is ${MAX_SIDE} a side.`);
  if ((format === 'gif' || format === 'heif') && width * height > MAX_PIXELS_AT_ONCE)
    throw unreadable(
      file,
      `${size}; a GIF or AVIF may have ${MAX_PIXELS_AT_ONCE / 1e6} million. Save it as JPEG or PNG.`,
    );
  return { type, width, height };
}

/** Decodes all of a new picture, off the main thread. Throws a ContentError for any that a table does not take. */
export async function readPicture(bytes: Uint8Array, file?: string): Promise<Picture> {
  const picture = await describePicture(bytes, file);
  try {
    await openPicture(bytes, { failOn: 'error', autoOrient: false }).resize(8, 8, { fit: 'fill' }).raw().toBuffer();
  } catch {
    throw unreadable(file, DAMAGED);
  }
  return picture;
}
