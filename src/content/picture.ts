import { imageSize } from 'image-size';
import { type ContentError, unreadable } from './fault.ts';

export interface Picture {
  type: 'image/png' | 'image/jpeg' | 'image/webp';
  width: number;
  height: number;
}

export const MAX_PICTURE_BYTES = 64 * 2 ** 20;
const MAX_SIDE = 16_384;

/** image-size reads only a header, so each format says how to tell that the rest of the file is there. */
interface Format {
  type: Picture['type'];
  /** Matches the first bytes, in hexadecimal. */
  signature: RegExp;
  isWhole: (data: Buffer) => boolean;
}

/** A chunk is a length, a name, the data and a checksum. The last is IEND. */
function isWholePng(data: Buffer): boolean {
  const [idat, iend] = [0x49444154, 0x49454e44];
  let hasPixels = false;
  for (let chunk = 8; chunk + 12 <= data.length; chunk += 12 + data.readUInt32BE(chunk)) {
    const name = data.readUInt32BE(chunk + 4);
    if (name === iend) return hasPixels;
    hasPixels ||= name === idat;
  }
  return false;
}

/** The end marker must follow the start of the scan: a thumbnail in the header has one of its own. */
function isWholeJpeg(data: Buffer): boolean {
  let segment = 2;
  while (segment + 4 <= data.length && data[segment] === 0xff) {
    const marker = data[segment + 1];
    if (marker === 0xda) return data.includes('ffd9', segment, 'hex');
    segment += marker === 0xff ? 1 : 2 + data.readUInt16BE(segment + 2);
  }
  return false;
}

const FORMATS: Format[] = [
  { type: 'image/png', signature: /^89504e470d0a1a0a/, isWhole: isWholePng },
  { type: 'image/jpeg', signature: /^ffd8ff/, isWhole: isWholeJpeg },
  {
    type: 'image/webp',
    signature: /^52494646.{8}57454250/,
    isWhole: (data) => data.readUInt32LE(4) + 8 <= data.length,
  },
];

/** The size as a browser shows it: Exif orientations 5 to 8 turn the picture on its side. */
function shownSize(data: Buffer): { width: number; height: number } | undefined {
  try {
    const { width, height, orientation = 1 } = imageSize(data);
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** Tells a picture's type and size from its content. Throws a ContentError for any that a table does not take. */
export function readPicture(bytes: Uint8Array, file?: string): Picture {
  const refusal = (message: string): ContentError => unreadable(file, message);
  if (bytes.length > MAX_PICTURE_BYTES) throw refusal(`The picture is larger than ${MAX_PICTURE_BYTES / 2 ** 20} MB.`);
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = FORMATS.find(({ signature }) => signature.test(data.toString('hex', 0, 12)));
  if (!format) throw refusal('This is not a PNG, JPEG or WebP picture.');
  const size = format.isWhole(data) ? shownSize(data) : undefined;
  if (!size?.width || !size.height) throw refusal('The picture is cut off or damaged. Save or download it again.');
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    throw refusal(`The picture is ${size.width} x ${size.height} pixels; the limit is ${MAX_SIDE} a side.`);
  }
  return { type: format.type, ...size };
}
