import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { PNG, pixelsOf } from '../../content/testing/pictures.ts';
import { KINDS } from '../../engine/state/kinds.ts';
import { migrateRecord, versionOf } from '../../engine/state/migrations.ts';
import { rulesetFor, rulesets } from '../../rulesets/index.ts';
import { SQLITE_FILE } from '../../store/sqlite/sqlite.ts';
import { scratchFolder } from '../../store/testing/locations.ts';
import { EXTENSION, VERSION } from '../table-file/format.ts';
import { importTable, makeTable, SeatClient } from '../testing/client.ts';
import {
  CAMPAIGN,
  DATABASE,
  FACTS,
  type Facts,
  FIXTURES,
  HERO,
  memoriesOf,
  RECORDS,
  rollsOf,
  stateOf,
  textsOf,
} from '../testing/fixtures.ts';
import { serve } from '../testing/serve.ts';

const folders = readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name));

async function expectWhole(gm: SeatClient, token: string, facts: Facts) {
  const player = new SeatClient(gm.server, { id: gm.table, token, invite: '' }, facts.player.seat);
  expect(stateOf(await gm.view())).toEqual(facts.state);
  expect(textsOf(await gm.log())).toEqual(facts.gmLog);
  expect(textsOf(await player.log())).toEqual(facts.playerLog);
  expect(await pixelsOf((await player.call('GET', `/pictures/${facts.picture}`)).bytes)).toEqual(await pixelsOf(PNG));

  const { pending, rolls } = facts.held;
  const held = (await player.view()).pending[pending];
  expect(rollsOf(held?.lines ?? [])).toEqual(rolls);
  await player.send({ type: 'answer', pending, value: held?.question?.fallback });
  // The damage or the defence may bring questions of its own.
  for (let [next] = Object.values((await gm.view()).pending); next; [next] = Object.values((await gm.view()).pending))
    await gm.answer(next.question?.fallback);
  expect(rollsOf((await gm.log()).at(-1)?.lines ?? []).slice(0, rolls.length)).toEqual(rolls);

  await gm.send({ type: 'undo' });
  expect(stateOf(await gm.view())).toEqual(facts.state);
  await gm.send({ type: 'undo' });
  expect((await gm.view()).characters[HERO]?.hp).toBe(facts.hpBefore);
}

/** A fight that the table plays, and a round of guards, came after the oldest of these were stored. */
async function expectToPlayOn(gm: SeatClient) {
  if (!(await gm.view()).combat) await gm.send({ type: 'start-combat' });
  const before = (await gm.view()).combat;
  await gm.send({ type: 'play-turn' });
  for (let [next] = Object.values((await gm.view()).pending); next; [next] = Object.values((await gm.view()).pending))
    await gm.answer(next.question?.fallback);
  expect((await gm.view()).combat).not.toEqual(before);
  for (const type of ['end-combat', 'pass-round']) await gm.send({ type });
  expect((await gm.log()).at(-1)?.text).toContain('A round passes');
}

test("today's table file has fixtures", () => {
  const versions = folders.flatMap((folder) =>
    readdirSync(join(FIXTURES, folder))
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => JSON.parse(`${gunzipSync(readFileSync(join(FIXTURES, folder, name)))}`.split('\n')[0] ?? ''))
      .map(({ version }) => version),
  );
  expect(versions).toContain(VERSION);
});

/** The first release kept no such samples. */
function recordsIn(folder: string) {
  const file = join(FIXTURES, folder, RECORDS);
  return existsSync(file) ? Object.entries(JSON.parse(`${gunzipSync(readFileSync(file))}`)) : [];
}

test("today's version of every kind of record has fixtures", () => {
  const sampled = folders.flatMap(recordsIn).flatMap(([, records]) => records.map(({ kind, v }) => `${kind} ${v}`));
  // A glow is only ever in a seat's own copy of the table.
  expect(Object.keys(KINDS).filter((kind) => !sampled.includes(`${kind} ${versionOf(kind)}`))).toEqual(['glow']);
});

test('a mission that the first release saved with tokens on a crate, and a reward whose entry had gone, loads', async () => {
  const gm = await makeTable((await serve({ rulesets })).url, { ruleset: 'ninja-vs-samurai' });
  const { body } = await gm.call('POST', '/mission', readFileSync(join(FIXTURES, 'crowded.mission.yaml')));
  expect(body.error).toBeUndefined();
  expect(await gm.view()).toMatchObject({
    characters: { cat: { at: [1, 1] }, rat: { at: [1, 1] } },
    notes: { pay: { text: 'Attention:\u00a0fragile', prize: { take: { weapons: ['hook'] } } } },
  });
});

describe.each(folders)('fixtures/%s', (folder) => {
  const read = (name: string) => readFileSync(join(FIXTURES, folder, name));
  const unpack = (name: string) => gunzipSync(read(name));

  test.each(recordsIn(folder))('every kind of record of %s is read with nothing dropped', (ruleset, records) => {
    for (const record of records) {
      const { kind, value } = migrateRecord(record, rulesetFor(ruleset));
      expect(KINDS[kind].parse(value), kind).toMatchObject(value);
    }
  });

  if (existsSync(join(FIXTURES, folder, `${CAMPAIGN}.sealed`))) {
    test('a campaign with no GM opens whole, from the database and from its sealed file, and plays on', async () => {
      const data = scratchFolder();
      writeFileSync(join(data, SQLITE_FILE), unpack(DATABASE));
      const { url } = await serve({ data, rulesets });
      const { seat, memories } = JSON.parse(`${unpack(`${CAMPAIGN}.json.gz`)}`);
      expect(memories.pages).toContain('What we owe');
      for (const player of [new SeatClient(url, seat), await importTable(url, read(`${CAMPAIGN}.sealed`))]) {
        expect(await memoriesOf(player)).toEqual(memories);
        for (const type of ['give-up', 'retry']) await player.send({ type });
      }
    });
  }

  describe.each(Object.entries<Facts>(JSON.parse(`${read(FACTS)}`)))('%s', (ruleset, facts) => {
    test('the stored table opens whole, with its links and its answers to old commands', async () => {
      const data = scratchFolder();
      writeFileSync(join(data, SQLITE_FILE), unpack(DATABASE));
      const gm = new SeatClient((await serve({ data, rulesets })).url, facts.gm);
      expect(await gm.send(facts.held.command)).toMatchObject({ pending: { id: facts.held.pending } });
      await expectWhole(gm, facts.player.token, facts);
      expect((await gm.seatAnother('Bo')).token).toBeTruthy();
      await expectToPlayOn(gm);
    });

    test('the export imports whole', async () => {
      const gm = await importTable((await serve({ rulesets })).url, read(ruleset + EXTENSION));
      const { body } = await gm.call<{ token: string }>('POST', '/tokens', { seat: facts.player.seat });
      await expectWhole(gm, body.token, facts);
    });

    test('the pack and the mission load', async () => {
      const gm = await makeTable((await serve({ rulesets })).url, { ruleset });
      expect((await gm.call('POST', '/pack', unpack(`${ruleset}.pack.yaml.gz`))).body).toMatchObject({
        pack: 'starter',
      });
      expect((await gm.call('POST', '/mission', unpack(`${ruleset}.mission.zip.gz`))).body.error).toBeUndefined();
      const view = await gm.view();
      expect(stateOf(view)).toMatchObject({ scenes: facts.state.scenes, notes: facts.state.notes });
      expect((await gm.call('GET', `/pictures/${view.characters[HERO]?.portrait}`)).bytes).toEqual(PNG);
      await expectToPlayOn(gm);
    });
  });
});
