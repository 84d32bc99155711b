import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import type { Journal } from '../../engine/view/journal.ts';
import { describeDatabases } from '../../store/testing/locations.ts';
import type { CreatedTable, Found } from '../base/protocol.ts';
import { SeatClient } from '../testing/client.ts';
import { servedTable } from '../testing/serve.ts';

const page = (note: string, fields: Fields): Fields => ({
  type: 'put-note',
  note,
  fields: { kind: 'journal', ...fields },
});
const ask = async <Result>(seat: SeatClient, query: Fields): Promise<Result> =>
  (await seat.call<Result>('POST', '/queries', query)).body;
const journal = (seat: SeatClient, id?: string): Promise<Journal> => ask(seat, { query: 'journal', page: id });
const search = (seat: SeatClient, text: string): Promise<Found> => ask(seat, { query: 'search', text });
const found = async (seat: SeatClient, text: string): Promise<string[]> =>
  (await search(seat, text)).hits.map((hit) => hit.text);

/** The seat through a link that the GM has granted. */
async function reclaimed(gm: SeatClient, seat: string): Promise<SeatClient> {
  const { token } = (await gm.call<{ token: string }>('POST', '/claims', { invite: gm.invite, seat })).body;
  const [claim] = (await gm.call<{ id: string }[]>('GET', '/claims')).body;
  await gm.call('POST', `/claims/${claim?.id}`, { grant: true });
  return new SeatClient(gm.server, { id: gm.table, token, invite: gm.invite }, seat);
}

test('a private page is its author’s alone, and a link that the GM grants neither reads nor shares it', async () => {
  const { gm, ann } = await servedTable();
  await ann.send(page('diary', { title: 'Diary', text: 'I took the jade.' }));
  expect(await found(ann, 'jade')).toEqual(['I took the jade.']);
  expect(JSON.stringify(await ask(gm, { query: 'view-as', seat: ann.seat }))).not.toContain('Diary');
  for (const other of [gm, await gm.seatAnother('Bo'), await gm.seatAnother(), await reclaimed(gm, ann.seat)]) {
    expect((await other.attempt({ type: 'reveal-note', note: 'diary' })).status).not.toBe(200);
    expect((await journal(other, 'diary')).pages).toEqual([]);
    expect(await found(other, 'jade')).toEqual([]);
  }
});

test('an export holds the journal and the people, and nothing that a player wrote in private', async () => {
  const { server, gm, ann } = await servedTable();
  await ann.send(page('diary', { title: 'Diary', text: 'I took the jade.' }));
  await ann.send(page('plan', { title: 'Plan', text: 'Blame the jade on Bo.' }));
  await ann.send(page('plan', { text: 'By the roof.', revealed: true }));
  await gm.send(page('plot', { title: 'Plot', text: 'The monk lies.' }));
  await gm.send({ type: 'damage', target: 'guard', amount: 1 });
  const headers = { authorization: `Bearer ${gm.token}` };
  const file = await (await fetch(`${gm.url}/export`, { headers })).arrayBuffer();
  expect(gunzipSync(file).toString()).not.toMatch(/jade|Diary|diary/);

  const made = await fetch(`${server.url}/api/tables/import`, { method: 'POST', body: file });
  const again = new SeatClient(server.url, (await made.json()) as CreatedTable);
  expect(await journal(again, 'plan')).toEqual(await journal(gm, 'plan'));
  expect((await journal(again)).people).toMatchObject([{ name: 'guard' }]);
  await again.send({ type: 'undo' });
  await again.send(page('plot', { text: 'The monk lies, twice.' }));
  expect(await found(again, 'monk')).toEqual(['The monk lies, twice.']);
});

describeDatabases('Search', (newLocation) => {
  test('finds words whatever their case and accents, takes signs as they are, and leads to the entry', async () => {
    const { gm, ann } = await servedTable(await newLocation());
    for (const text of ['Meet at the RYŌKAN', '100% sure_ly (.*)', '忍者が来た', `${'far '.repeat(200)}Émile`])
      await ann.send({ type: 'say', text });
    await gm.send({ type: 'put-note', fields: { kind: 'handout', title: 'Bill', text: 'Inn', notes: 'A ryokan' } });
    const { hits } = await search(ann, 'ryokan MEET');
    expect(hits).toMatchObject([
      {
        source: 'log',
        text: 'Ann: Meet at the RYŌKAN',
        marks: [
          [5, 9],
          [17, 23],
        ],
      },
    ]);
    expect((await search(gm, 'ryokan')).hits.map(({ source }) => source)).toEqual(['note', 'log']);
    for (const text of ['%', '_', '.*', '忍']) expect(await found(ann, text)).toHaveLength(1);
    for (const text of ["' or ''='", 'm%t', '\0', ' ']) expect(await found(ann, text)).toEqual([]);
    expect(await found(ann, 'emile')).toEqual([expect.stringMatching(/^….{200,240}Émile$/)]);
    expect(await ask(ann, { query: 'around', entry: hits[0]?.id })).toContainEqual(
      expect.objectContaining({ text: 'Ann: 忍者が来た' }),
    );

    await gm.send({ type: 'put-note', fields: { kind: 'handout', title: 'Seal', text: 'Wax', revealed: true } });
    await gm.send({ type: 'undo' });
    expect((await search(ann, 'wax')).hits).toMatchObject([{ source: 'log', undone: true }]);
  });

  test('reaches back through a long log, and no number of secrets changes what a seat finds', async () => {
    const { gm, ann } = await servedTable(await newLocation());
    const bo = await gm.seatAnother('Bo');
    await ann.send({ type: 'say', text: 'The heron flies, 鷺' });
    const before = await search(ann, 'heron');
    const whisper = { type: 'say', text: 'A heron, hush', to: [bo.seat] };
    await Promise.all(Array.from({ length: 260 }, () => bo.send(whisper)));
    await gm.send(page('plot', { title: 'Heron' }));
    await gm.send({ type: 'put-note', fields: { kind: 'handout', title: 'Heron' } });
    expect(await search(ann, 'heron')).toEqual(before);
    expect(await found(ann, '鷺')).toHaveLength(1);
    expect(await found(gm, 'hush')).toEqual([]);
    const own = await search(bo, 'hush');
    expect([own.hits.length, own.more]).toEqual([50, true]);
    expect((await ann.call('POST', '/queries', { query: 'around', entry: own.hits[0]?.id })).status).toBe(400);
    expect(await found(await reclaimed(gm, bo.seat), 'heron')).toEqual(['Ann: The heron flies, 鷺']);
  });
});
