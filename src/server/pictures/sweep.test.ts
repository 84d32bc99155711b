import { expect, test } from 'vitest';
import { JPEG, PNG, WEBP } from '../../content/testing/pictures.ts';
import { narutoWars } from '../../rulesets/naruto-wars/index.ts';
import type { Location } from '../../store/open.ts';
import { describeDatabases } from '../../store/testing/locations.ts';
import type { Limits } from '../base/limits.ts';
import { removeUnusedPicturesNow } from '../tables/picture-uploads.ts';
import { makeTable, type SeatClient } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

async function tableWith(limits: Partial<Limits> = {}, location?: Location) {
  const { server, gm, ann } = await servedTable({ ...location, limits });
  const { lobby } = server.api;
  const stored = async () => new Set((await lobby.host.store.pictures.list(gm.table)).map(({ id }) => id));
  return { lobby, gm, ann, stored };
}

const upload = async (seat: SeatClient, bytes: Buffer): Promise<string> =>
  (await seat.call<{ id: string }>('POST', '/pictures', bytes)).body.id;

test("the same file again is kept once, but a player's copy does not give away the GM's", async () => {
  const { gm, ann, stored } = await tableWith();
  const [first, again] = await Promise.all([upload(gm, PNG), upload(gm, PNG)]);
  expect(again).toBe(first);
  expect(await stored()).toEqual(new Set([first]));
  expect(await upload(ann, PNG)).not.toBe(first);
});

test('a mission begun twice keeps its pictures once', async () => {
  const [author, { gm, stored }] = [await tableWith(), await tableWith()];
  await author.gm.send({
    type: 'put-note',
    fields: { kind: 'handout', title: 'Plan', picture: await upload(author.gm, PNG) },
  });
  const { bytes } = await author.gm.call('GET', '/mission');
  for (const _ of [1, 2]) expect((await gm.call('POST', '/mission', bytes)).status).toBe(200);
  expect([...(await stored())]).toEqual(Object.values((await gm.view()).notes).map(({ picture }) => picture));
});

test('a portrait that only a trigger names outlasts the history, and travels with the mission', async () => {
  const [author, { gm, stored }] = [await tableWith({ unusedPictureMs: 0 }), await tableWith()];
  const portrait = await upload(author.gm, PNG);
  const then = [{ type: 'change', who: 'guard', sheet: { portrait } }];
  await author.gm.send({ type: 'put-trigger', fields: { when: { type: 'round', round: 3 }, then } });
  const room = await author.lobby.visit(author.gm.table);
  await room.dropHistory();
  await removeUnusedPicturesNow(room);
  expect(await author.stored()).toEqual(new Set([portrait]));

  const { bytes } = await author.gm.call('GET', '/mission');
  expect((await gm.call('POST', '/mission', bytes)).body).not.toHaveProperty('missingPictures.0');
  expect([...(await stored())]).toEqual(
    Object.values((await gm.view()).triggers).map(({ then }) => then[0].sheet.portrait),
  );
});

describeDatabases('unused pictures', (newLocation) => {
  test('one that nothing names goes, but not one that undo or redo could bring back', async () => {
    const { gm, stored } = await tableWith({ unusedPictureMs: 0 }, await newLocation());
    const replaced = await upload(gm, PNG);
    await gm.send({ type: 'set', target: 'ren', sheet: { portrait: replaced } });
    const current = await upload(gm, JPEG);
    await gm.send({ type: 'set', target: 'ren', sheet: { portrait: current } });
    await upload(gm, WEBP);
    const last = await upload(gm, Buffer.concat([PNG, Buffer.from('!')]));
    expect(await stored()).toEqual(new Set([replaced, current, last]));
    await gm.send({ type: 'undo' });
    await upload(gm, WEBP);
    expect((await gm.view()).characters.ren?.portrait).toBe(replaced);
    await upload(gm, Buffer.concat([PNG, Buffer.from('?')]));
    await gm.send({ type: 'redo' });
    expect((await gm.view()).characters.ren?.portrait).toBe(current);
    expect([...(await stored())]).toEqual(expect.arrayContaining([replaced, current]));
  });
});

test('an upload waits to be used, and makes way sooner at a full table', async () => {
  const patient = await tableWith({ pictures: 2 });
  const waiting = [await upload(patient.gm, PNG), await upload(patient.gm, JPEG)];
  expect((await patient.gm.call('POST', '/pictures', WEBP)).status).toBe(413);
  expect(await patient.stored()).toEqual(new Set(waiting));

  const { gm, stored } = await tableWith({ pictures: 2, unusedPictureMsWhenFull: 0 });
  expect(new Set([await upload(gm, PNG), await upload(gm, JPEG)])).toEqual(await stored());
  expect(new Set([await upload(gm, WEBP)])).toEqual(await stored());
});

test('a table is swept as it leaves memory', async () => {
  const { lobby, gm, stored } = await tableWith({ unusedPictureMs: 0, idleMs: 0 });
  await upload(gm, PNG);
  lobby.beat();
  await expect.poll(stored).toEqual(new Set());
});

test.each(['stash', 'drop'])('making room keeps the portrait of what a thing summons, after a %s', async (type) => {
  const server = await serve({ rulesets: [narutoWars] });
  const gm = await makeTable(server.url, { ruleset: narutoWars.id });
  const portrait = await upload(gm, PNG);
  const horn = { consumable: true, summon: { sheet: { portrait } } };
  await gm.send({ type: 'add-character', character: 'ren', sheet: { gear: { horn } } });
  await gm.send({ type, actor: 'ren', item: 'horn' });
  await gm.send({ type: 'remove-character', target: 'ren' });
  await gm.call('DELETE', '/history');
  expect((await gm.call('GET', `/pictures/${portrait}`)).status).toBe(200);
});
