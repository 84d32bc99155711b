import { expect, test } from 'vitest';
import { JPEG, PNG, pixelsOf, WEBP } from '../../content/testing/pictures.ts';
import { narutoWars } from '../../rulesets/naruto-wars/index.ts';
import { makeTable } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

test('a picture goes only to the GM, its uploader, and a seat whose view names it', async () => {
  const { server, gm, ann } = await servedTable();
  const bo = await gm.seatAnother('Bo');
  const { body } = await bo.call('POST', '/pictures', JPEG);
  expect(body).toMatchObject({ width: 3, height: 2 });
  const path = `/pictures/${body.id}`;
  const statuses = () => Promise.all([gm, bo, ann].map(async (seat) => (await seat.call('GET', path)).status));

  await gm.send({ type: 'set', target: 'spy', sheet: { portrait: body.id } });
  expect(await statuses()).toEqual([200, 200, 404]);
  expect((await ann.call('GET', path)).body).toEqual((await ann.call('GET', '/pictures/none')).body);
  await gm.send({ type: 'set', target: 'spy', sheet: { gmOnly: false } });
  const { bytes, headers } = await ann.call('GET', path);
  expect([await pixelsOf(bytes), headers.get('content-type')]).toEqual([await pixelsOf(JPEG), 'image/jpeg']);
  expect((await (await makeTable(server.url)).call('GET', path)).status).toBe(404);
});

test('markup, a cut picture and an empty body are refused', async () => {
  const { gm } = await servedTable();
  for (const bad of ['<svg xmlns="http://www.w3.org/2000/svg"/>', '<html>', PNG.subarray(0, 40), ''])
    expect((await gm.call('POST', '/pictures', Buffer.from(bad))).body.error?.code).toBe('invalid');
});

test('a map file gives a map that a scene takes, and stores its picture', async () => {
  const { gm } = await servedTable();
  const file = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 3, y: 2 }, pixels_per_grid: 1 },
    line_of_sight: [
      [
        { x: 1, y: 0 },
        { x: 1, y: 2 },
      ],
    ],
    portals: [],
  };
  const map = { width: 3, height: 2, walls: [[1, 0, 1, 2]], doors: [] };
  expect((await gm.call('POST', '/maps', file)).body).toEqual({ map });
  const { body } = await gm.call<{ picture: { id: string } }>('POST', '/maps', {
    ...file,
    image: PNG.toString('base64'),
  });
  expect((await gm.call('GET', `/pictures/${body.picture.id}`)).bytes).toEqual(PNG);
  const cutOff = await gm.call('POST', '/maps', { ...file, image: PNG.toString('base64', 0, 50) });
  expect(cutOff.body).toEqual({ map, warnings: [expect.stringContaining('The picture is cut off')] });
  const airy = { ...file, portals: [{ bounds: file.line_of_sight[0], closed: false }] };
  expect((await gm.call('POST', '/maps?openDoors=true', airy)).body.map).toMatchObject({ doors: [{ open: true }] });
  await gm.send({ type: 'add-scene', name: 'Keep', map });
  expect((await gm.call('POST', '/maps', PNG)).status).toBe(400);
});

test("a player's walk is not refused for a portrait that it brings into sight or onto the table", async () => {
  const { gm, ann } = await servedTable();
  const upload = async (bytes) => (await gm.call('POST', '/pictures', bytes)).body.id;
  const [known, arriving] = [await upload(JPEG), await upload(PNG)];
  const map = { width: 6, height: 3, walls: [[2, 0, 2, 2]] };
  const when = { type: 'reaches', place: [3, 2, 1, 1] };
  for (const command of [
    { type: 'put-pack', pack: 'kit', name: 'Kit', enemies: { captain: { portrait: arriving } } },
    { type: 'add-scene', scene: 'yard', name: 'Yard', fog: true, map },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'place', target: 'ren', at: [1, 0] },
    { type: 'add-character', sheet: { name: 'Lady Oda', side: 'town', bystander: true, at: [2, 0], portrait: known } },
    {
      type: 'put-trigger',
      fields: { scene: 'yard', when, then: [{ type: 'reinforce', enemy: 'captain', at: [5, 2] }] },
    },
  ])
    await gm.send(command);
  for (const [portrait, to] of [
    [known, [2, 2]],
    [arriving, [3, 2]],
  ]) {
    expect((await ann.call('GET', `/pictures/${portrait}`)).status).toBe(404);
    await ann.send({ type: 'move', actor: 'ren', to });
    expect((await ann.call('GET', `/pictures/${portrait}`)).status).toBe(200);
  }
});

test("a player may copy a technique that they can read, with the GM's portrait of what it summons", async () => {
  const server = await serve({ rulesets: [narutoWars] });
  const gm = await makeTable(server.url, { ruleset: narutoWars.id });
  const ann = await gm.seatAnother('Ann');
  const summoning = async (bytes) => ({
    summon: { sheet: { portrait: (await gm.call('POST', '/pictures', bytes)).body.id } },
  });
  const [toad, gift, secret] = [await summoning(PNG), await summoning(JPEG), await summoning(WEBP)];
  await gm.send({ type: 'put-entry', category: 'jutsu', entry: 'toad', fields: toad });
  await gm.send({ type: 'put-entry', category: 'jutsu', entry: 'secret', fields: { ...secret, gmOnly: true } });
  await gm.send({ type: 'add-character', sheet: { side: 'foes', jutsu: { secret } } });
  await ann.send({ type: 'add-character', character: 'ren', sheet: { jutsu: { toad } } });
  await gm.send({ type: 'set', target: 'ren', sheet: { jutsu: { gift } } });
  const copy = async (art) =>
    (await ann.attempt({ type: 'edit-sheet', actor: 'ren', sheet: { jutsu: { art } } })).status;
  expect([await copy(gift), await copy(secret)]).toEqual([200, 403]);
});

test('a command that is sent again gets its first answer, though its picture has since been hidden', async () => {
  const { gm, ann } = await servedTable();
  const { id: portrait } = (await gm.call('POST', '/pictures', PNG)).body;
  await gm.send({ type: 'set', target: 'guard', sheet: { portrait } });
  const command = { id: 'once', type: 'add-character', sheet: { portrait } };
  const first = await ann.send(command);
  for (const _ of [1, 2]) await gm.send({ type: 'undo' });
  expect(await ann.send(command)).toEqual(first);
  expect((await ann.attempt({ ...command, id: 'anew' })).status).toBe(403);
});
