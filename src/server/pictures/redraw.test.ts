import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openMissionFile } from '../../content/mission/archive.ts';
import { painted, pixelsOf } from '../../content/testing/pictures.ts';
import { importTable } from '../testing/client.ts';
import { servedTable } from '../testing/serve.ts';

const SECRET = 'Twelve Willow Lane';

/** Stored on its side, with what is to be its top in red. */
function photo(format: 'jpeg' | 'png' | 'webp' | 'avif'): Promise<Buffer> {
  return painted(64, 32, (x) => (x < 32 ? [255, 0, 0] : [0, 0, 255]))
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: SECRET }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '35/1 0/1 0/1' } })
    .toFormat(format)
    .toBuffer();
}

test.each(['jpeg', 'png', 'webp', 'avif'] as const)(
  'a turned %s reaches every seat upright and with no metadata',
  async (format) => {
    const { gm, ann } = await servedTable();
    const bo = await gm.seatAnother('Bo');
    const bytes = await photo(format);
    expect(bytes.includes(SECRET)).toBe(true);
    const { body } = await ann.call('POST', '/pictures', bytes);
    expect(body).toMatchObject({ width: 32, height: 64 });
    await ann.send({ type: 'edit-sheet', actor: 'ren', sheet: { portrait: body.id } });
    for (const [seat, ending] of [
      [ann, ''],
      [bo, ''],
      [bo, '?size=small'],
      [gm, '/tiles/0/0/0'],
    ] as const) {
      const sent = (await seat.call('GET', `/pictures/${body.id}${ending}`)).bytes;
      expect([sent.includes(SECRET), (await sharp(sent).metadata()).exif]).toEqual([false, undefined]);
      const { width, height, rgba } = await pixelsOf(sent);
      expect([width, height]).toEqual([32, 64]);
      expect(rgba[4 * 31]).toBeGreaterThan(200);
      expect(rgba.at(-2)).toBeGreaterThan(200);
    }
  },
);

test("nor does a player's reach the GM in an export, which reads back", async () => {
  const { server, gm, ann } = await servedTable();
  const { body } = await ann.call('POST', '/pictures', await photo('jpeg'));
  const { bytes } = await gm.call('GET', '/export');
  const written = Buffer.from(/"base64":"([^"]+)"/.exec(`${gunzipSync(bytes)}`)?.[1] ?? '', 'base64');
  expect([(await pixelsOf(written)).width, written.includes(SECRET)]).toEqual([32, false]);
  const copy = await importTable(server.url, bytes);
  expect((await pixelsOf((await copy.call('GET', `/pictures/${body.id}`)).bytes)).height).toBe(64);
});

test('nor does it reach the GM in a saved mission', async () => {
  const { gm } = await servedTable();
  const { body } = await gm.call('POST', '/pictures', await photo('jpeg'));
  await gm.send({ type: 'put-note', fields: { kind: 'handout', title: 'Plan', picture: body.id } });
  const { pictures } = await openMissionFile({ name: 'a.zip', bytes: (await gm.call('GET', '/mission')).bytes });
  const [sent = Buffer.alloc(0)] = pictures.values();
  expect([(await pixelsOf(sent)).width, Buffer.from(sent).includes(SECRET)]).toEqual([32, false]);
});

test('nor does what lies in a comment or after the end of a picture that was stored long ago', async () => {
  const { server, gm, ann } = await servedTable();
  const plain = await painted(8, 8, () => [9, 9, 9])
    .jpeg()
    .toBuffer();
  const comment = Buffer.concat([Buffer.from([0xff, 0xfe, 0, SECRET.length + 2]), Buffer.from(SECRET)]);
  const bytes = Buffer.concat([plain.subarray(0, 2), comment, plain.subarray(2), Buffer.from(SECRET)]);
  await server.api.lobby.host.store.pictures.add({
    table_id: gm.table,
    id: 'old',
    seat: ann.seat,
    type: 'image/jpeg',
    bytes,
  });
  const sent = await gm.call('GET', '/pictures/old');
  expect([(await pixelsOf(sent.bytes)).width, sent.bytes.includes(SECRET)]).toEqual([8, false]);
});

test('a GIF is taken and keeps moving, and a size is a limit on the longer side', async () => {
  const { gm, ann } = await servedTable();
  const frames = await Promise.all(
    [0, 255].map((red) =>
      painted(1024, 16, () => [red, 0, 0])
        .png()
        .toBuffer(),
    ),
  );
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const { body } = await gm.call('POST', '/pictures', gif);
  expect(body).toMatchObject({ width: 1024, height: 16 });
  await gm.send({ type: 'set', target: 'ren', sheet: { portrait: body.id } });
  const { bytes } = await ann.call('GET', `/pictures/${body.id}?size=small`);
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 512, height: 8, pages: 2 });
});
