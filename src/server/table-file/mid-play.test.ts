// A table that is saved in the middle of something goes on as its original does.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import { rulesets } from '../../rulesets/index.ts';
import { importTable, makeTable, SeatClient } from '../testing/client.ts';
import { type Served, serve } from '../testing/serve.ts';

const NEVER = 600_000;
const host = (paceMs = NEVER): Promise<Served> => serve({ rulesets, limits: { paceMs } });

const FILES = {
  export: async (_server: Served, keeper: SeatClient) => (await keeper.call('GET', '/export')).bytes,
  async backup({ api }: Served, keeper: SeatClient) {
    const { backups, store } = api.lobby.host;
    const files = new Map<string, string | undefined>();
    for await (const { table, file } of backups.takeAll(store, rulesets)) files.set(table, file);
    return readFileSync(`${files.get(keeper.table)}`);
  },
};

async function seatAt(copy: SeatClient, { seat }: SeatClient): Promise<SeatClient> {
  const { token } = (await copy.call<{ token: string }>('POST', '/tokens', { seat })).body;
  return new SeatClient(copy.server, { id: copy.table, token, invite: '' }, seat);
}

/** Without the ids and times of new commits, which differ. */
async function seen(seat: SeatClient): Promise<unknown> {
  const { characters, combat, story, pending, scenes, notes } = await seat.view();
  const log = (await seat.log()).map(({ text, undone }) => [text, undone]);
  return { characters, combat, story, scenes, notes, log, pending: Object.values(pending).map(({ prompt }) => prompt) };
}

/** Sends the same to each, and returns whether it was taken. */
async function both([original, copy]: SeatClient[], command: Fields): Promise<boolean> {
  const [first, second] = [await original.attempt(command), await copy.attempt(command)];
  expect([second.status, second.body.error]).toEqual([first.status, first.body.error]);
  expect(await seen(copy)).toEqual(await seen(original));
  return first.status === 200;
}

test.each(Object.entries(FILES))(
  '%s: a split party with a held roll goes on, and undoes to the start',
  async (_, save) => {
    const server = await host();
    const gm = await makeTable(server.url, { ruleset: 'naruto-wars' });
    const [ann, bo] = [await gm.seatAnother('Ann'), await gm.seatAnother('Bo')];
    const map = { width: 9, height: 3, entrance: [0, 0] };
    for (const scene of ['yard', 'vault']) await gm.send({ type: 'add-scene', scene, name: scene, fog: true, map });
    await gm.send({ type: 'enter-scene', scene: 'yard' });
    await ann.send({ type: 'add-character', character: 'aki', sheet: { actionPoints: 2 } });
    await bo.send({ type: 'add-character', character: 'ben' });
    await gm.send({ type: 'add-character', character: 'lord', scene: 'vault', sheet: { side: 'foes', at: [2, 0] } });
    await gm.send({ type: 'place', target: 'aki', scene: 'vault', at: [1, 0] });
    await gm.send({ type: 'start-combat', order: ['aki', 'lord', 'ben'] });
    await bo.send({ type: 'put-note', note: 'plan', fields: { kind: 'journal', title: 'Plan', revealed: true } });
    await gm.send({ type: 'damage', target: 'lord', amount: 1 });
    await gm.send({ type: 'undo' });
    await gm.send({ type: 'attack', actor: 'aki', target: 'lord', dice: { d20: [8], d6: [3], d4: [2] } });

    const copy = await importTable(server.url, await save(server, gm));
    const [annAgain, boAgain] = [await seatAt(copy, ann), await seatAt(copy, bo)];
    expect([await annAgain.view(), await boAgain.view()]).toEqual([await ann.view(), await bo.view()]);
    const [pending] = Object.keys((await ann.view()).pending);
    expect(await both([ann, annAgain], { type: 'answer', pending, value: true })).toBe(true);
    expect((await copy.view()).characters).toMatchObject({ aki: { actionPoints: 1 }, lord: { hp: 8 } });
    while (await both([gm, copy], { type: 'undo' }));
    expect((await copy.view()).characters).toEqual({});
    while (await both([gm, copy], { type: 'redo' }));
    expect((await copy.view()).characters.lord?.hp).toBe(8);
    expect(await seen(boAgain)).toEqual(await seen(bo));
  },
);

test.each(Object.entries(FILES))('%s: foes who were about to play do so at the copy', async (_, save) => {
  const server = await host();
  const gm = await makeTable(server.url, { ruleset: 'naruto-wars' });
  await (await gm.seatAnother('Ann')).send({ type: 'add-character', character: 'aki', sheet: { hp: 900 } });
  await gm.send({ type: 'add-character', character: 'gon', sheet: { side: 'foes' } });
  await gm.send({ type: 'start-combat', order: ['gon', 'aki'] });
  await gm.send({ type: 'play-on' });
  const copy = await importTable((await host(0)).url, await save(server, gm));
  await vi.waitFor(async () => expect((await copy.view()).combat?.turn).toBe('aki'), { timeout: 20_000 });
  await copy.send({ type: 'undo' });
  expect((await copy.view()).combat?.turn).toBe('gon');
});

test.each(Object.entries(FILES))(
  '%s: with no GM, an open talk goes on and the scene can be tried again',
  async (_, save) => {
    const server = await host();
    const opener = await makeTable(server.url, { ruleset: 'naruto-wars', mission: 'borrowed-names', solo: true });
    const [target] = Object.keys((await opener.view()).characters);
    await opener.send({ type: 'pick', target });
    const { room } = await server.api.lobby.admit(opener.table, opener.token);
    await room.send('gm', { id: 'hail', type: 'open-talk', talk: 'iwa' });
    const copy = await importTable(server.url, await save(server, opener));
    expect(await copy.view()).toEqual(await opener.view());
    const choice = (await opener.view()).story.card?.choices.at(-1)?.text;
    for (const command of [{ type: 'choose', actor: target, choice }, { type: 'give-up' }, { type: 'retry' }])
      expect(await both([opener, copy], command)).toBe(true);
  },
);
