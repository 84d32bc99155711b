import { expect, test } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import { makeTable } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';

test('a turn that the table plays waits for a player through a restart, and is undone whole', async () => {
  const server = await serve({ rulesets });
  const made = await makeTable(server.url, { ruleset: 'tools-and-skills' });
  const seated = await made.seatAnother('Ann');
  await seated.send({ type: 'add-character', character: 'aki', sheet: { hp: 30, at: [0, 0] } });
  await made.send({ type: 'add-character', character: 'guard', sheet: { side: 'foes', at: [4, 0], tools: {} } });
  await made.send({ type: 'start-combat', order: ['guard', 'aki'] });
  const [before, told] = [await made.view(), (await seated.log()).length];
  await made.send({ type: 'play-turn' });
  await server.close();

  const { url } = await serve({ rulesets, data: server.data });
  const [gm, ann] = [made.at(url), seated.at(url)];
  await ann.answer('dodge');
  expect(await ann.view()).toMatchObject({ combat: { turn: 'aki' }, characters: { guard: { at: [1, 0] } } });

  await gm.send({ type: 'undo' });
  expect(await gm.view()).toMatchObject({ combat: before.combat, characters: before.characters });
  expect((await ann.log()).slice(told).map(({ undone }) => undone)).toEqual([true, true, undefined]);
});
