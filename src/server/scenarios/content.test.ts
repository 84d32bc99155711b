import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import type { MissionCover, MissionSummary } from '../base/protocol.ts';
import { call, makeTable } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const AMBUSH = Buffer.from(`kind: mission
ruleset: brawl
name: The ford
briefing: { text: Cross it., notes: SECRET }
enemies: { archer: { name: SECRET archer } }
scenes:
  ford: { notes: SECRET, cast: { sniper: { from: archer, gmOnly: true } } }
  camp: { name: SECRET camp, cast: { captive: { name: SECRET captive, side: party } } }
handouts: { map: { title: SECRET map } }
objectives: { rescue: { title: SECRET rescue, revealed: false } }`);

test("a mission's cover holds its heroes, and of its map only what a player is sent on arrival", async () => {
  const { url } = await serve({ rulesets });
  const { body: covers } = await call<MissionCover[]>('GET', `${url}/api/mission-covers`);
  expect(covers.length).toBeGreaterThan(0);
  for (const { ruleset, mission, heroes, place } of covers) {
    const view = await (await (await makeTable(url, { ruleset, mission })).seatAnother('Ann')).view();
    const ready = Object.values(view.characters).filter(({ open }) => open);
    expect(heroes).toEqual(ready.map(({ name, face }) => ({ name, face })));
    expect(place?.explored).toBe(view.fog?.explored);
    for (const part of ['features', 'walls', 'doors'] as const)
      expect(Object.values(view[part])).toEqual(expect.arrayContaining<unknown>(place?.[part] ?? []));
  }
});

test('each mission that ships makes a table with characters to pick, and its first scene in the log', async () => {
  const { url } = await serve({ rulesets });
  const { body: missions } = await call<MissionSummary[]>('GET', `${url}/api/missions`);
  expect(missions.length).toBeGreaterThan(0);
  for (const { id, ruleset } of missions) {
    const gm = await makeTable(url, { ruleset, mission: id });
    const ann = await gm.seatAnother('Ann');
    const { characters, scenes } = await ann.view();
    expect(Object.values(characters).some(({ open }) => open)).toBe(true);
    expect((await ann.log())[0].text).toContain(Object.values(scenes)[0].name);
    expect((await gm.view()).me.canUndo).toBe(false);
    const { bytes, body } = await gm.call('GET', '/mission');
    expect(body?.error).toBeUndefined();
    expect((await gm.call('POST', '/mission', bytes)).body.error).toBeUndefined();
    expect((await gm.call('POST', `/mission?mission=${id}`)).status).toBe(200);
  }
  await expect(makeTable(url, { ruleset: 'naruto-wars', mission: 'lost' })).rejects.toThrow('400: mission:');
});

test('going on to a mission tells a player none of its secrets', async () => {
  const { gm, ann } = await servedTable();
  const line = await ann.connect();
  expect((await gm.call('POST', '/mission', AMBUSH)).status).toBe(200);
  await line.ask({ query: 'compendium' });
  const roster = await ann.call('GET', '/roster?format=yaml');
  expect(line.view?.notes.briefing.text).toBe('Cross it.');
  expect(JSON.stringify([line.messages, await ann.log(), `${roster.bytes}`])).not.toContain('SECRET');
  const borrowed = await ann.call('POST', '/roster?name=a.yaml', Buffer.from('- { from: archer }'));
  expect(borrowed.body.error?.message).toContain('no enemy or character "archer"');
  expect((await ann.call('POST', '/roster', Buffer.alloc(2 ** 17 + 1))).status).toBe(413);
  for (const path of ['/mission', '/pack?pack=the-ford']) {
    expect((await ann.call('GET', path)).status).toBe(403);
    expect((await ann.call('POST', path, AMBUSH)).status).toBe(403);
  }
});

test("a table that is named after its mission takes the next one's name, and any other keeps its own", async () => {
  const { gm } = await servedTable();
  const nameAfter = async (mission: string) => {
    await gm.call('POST', '/mission', Buffer.from(`${AMBUSH}`.replace('The ford', mission)));
    return (await gm.view()).table.name;
  };
  expect(await nameAfter('The ford')).toBe('Night watch');
  await gm.send({ type: 'configure', name: 'The ford' });
  expect(await nameAfter('The gate')).toBe('The gate');
  expect((await gm.log()).at(-1)?.kind).toBe('action');
});

test('a faulty file is refused with its name and line, and changes nothing', async () => {
  const { gm } = await servedTable();
  const before = await gm.view();
  const faulty = Buffer.from(`${AMBUSH}`.replace('gmOnly: true', 'hp: many'));
  const { status, body } = await gm.call('POST', '/mission?name=ford.yaml', faulty);
  expect([status, body.error?.message]).toEqual([400, expect.stringContaining('ford.yaml, line 7, scenes.ford.cast')]);
  expect((await gm.call('POST', '/pack', AMBUSH)).body.error?.message).toContain('a mission, not a pack');
  expect(await gm.view()).toEqual(before);
});

test('a mission of many walls reaches the GM whole, and one undo clears it', async () => {
  const { gm } = await servedTable();
  const line = await gm.connect();
  const rooms = Array.from({ length: 700 }, (_, x) => ({ rect: [x, 0, 0.5, 1] }));
  const map = { width: 700, height: 1, rooms };
  const scenes = { first: { map }, second: { map }, third: { map } };
  const mission = JSON.stringify({ kind: 'mission', ruleset: 'brawl', scenes });
  expect((await gm.call('POST', '/mission', Buffer.from(mission))).body.error).toBeUndefined();
  await line.ask({ query: 'compendium' });
  expect(Object.keys(line.view.walls)).toHaveLength(3 * 700 * 4);
  expect(line.view).toEqual(await gm.view());
  await gm.send({ type: 'undo' });
  await line.ask({ query: 'compendium' });
  expect(line.view).toMatchObject({ walls: {}, scenes: {} });
  expect(line.view).toEqual(await gm.view());
});

test('of two packs that come at once under one id, the second asks before it replaces the first', async () => {
  const { server, gm } = await servedTable();
  void (await server.api.lobby.visit(gm.table)).inTurn(() => sleep(2_000));
  const answers = ['archer', 'monk'].map((enemy) => {
    const pack = { kind: 'pack', ruleset: 'brawl', id: 'foes', name: 'Foes', enemies: { [enemy]: {} } };
    return gm.call('POST', '/pack?existing=ask', Buffer.from(JSON.stringify(pack)));
  });
  expect((await Promise.all(answers)).map(({ status }) => status).sort()).toEqual([200, 400]);
});

test('a bad field of a route or a query is named in the faults', async () => {
  const { server, gm } = await servedTable();
  const answers = [
    await call('POST', `${server.url}/api/tables`, { name: 7, ruleset: 'brawl' }),
    await gm.call('GET', '/log?format=pdf'),
    await gm.call('POST', '/queries', { query: 'difficulty', scene: 'nowhere' }),
  ];
  expect(answers.map(({ body }) => body.error?.faults?.[0].path)).toEqual([['name'], ['format'], ['scene']]);
});
