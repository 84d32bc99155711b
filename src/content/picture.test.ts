import { describe, expect, it } from 'vitest';
import { MAX_PICTURE_BYTES, readPicture } from './picture.ts';
import { JPEG, PNG, WEBP } from './testing/pictures.ts';

describe.each([
  ['image/png', PNG],
  ['image/jpeg', JPEG],
  ['image/webp', WEBP],
])('%s', (type, bytes) => {
  it('is known by its content, with or without bytes after its end', () => {
    expect(readPicture(new Uint8Array(bytes))).toEqual({ type, width: 3, height: 2 });
    expect(readPicture(Buffer.concat([bytes, Buffer.from('extra')]))).toEqual({ type, width: 3, height: 2 });
  });

  it('is refused wherever it is cut off', () => {
    for (let length = 12; length < bytes.length; length++) {
      expect(() => readPicture(bytes.subarray(0, length))).toThrow('cut off');
    }
  });
});

it.each(['', '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>', '<html>', 'GIF89a\x03\0\x02\0'])(
  'refuses %j',
  (text) => {
    expect(() => readPicture(Buffer.from(text), 'a.png')).toThrow('a.png: This is not a PNG, JPEG or WebP picture.');
  },
);

it('gives the size of a photograph the way up that it is shown', () => {
  const turned = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  expect(readPicture(Buffer.concat([JPEG.subarray(0, 2), turned, JPEG.subarray(2)]))).toMatchObject({
    width: 2,
    height: 3,
  });
});

it('holds to its limits', () => {
  const wide = Buffer.from(PNG);
  wide.writeUInt32BE(16_384, 16);
  expect(readPicture(wide).width).toBe(16_384);
  wide.writeUInt32BE(16_385, 16);
  expect(() => readPicture(wide)).toThrow('16385 x 2 pixels');
  expect(() => readPicture(new Uint8Array(MAX_PICTURE_BYTES + 1))).toThrow('64 MB');
});
