// Every route and every command against every role. The routes' table is the one in docs/api.md.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { commandsOf } from '../../engine/pipeline/table.ts';
import { rulesets } from '../../rulesets/index.ts';
import { QUERIES } from '../queries/queries.ts';
import { call, makeTable } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const ROLES = ['stranger', 'GM of another table', 'removed', 'host', 'display', 'player', 'GM'];
const ADMITTED: Record<string, string[]> = {
  Anyone: ROLES,
  Host: ['host'],
  'Any seat': ['display', 'player', 'GM'],
  Player: ['player', 'GM'],
  GM: ['GM'],
};

const documented = [
  ...readFileSync('docs/api.md', 'utf8').matchAll(/^\| `(GET|POST|PUT|DELETE) (\S+)` +\| (.+?) +\|/gm),
].map(([, method = '', path = '', who = '']) => ({ method, path, who }));

test('docs/api.md lists every route', async () => {
  const { body } = await call<{ paths: Record<string, object> }>('GET', `${(await serve()).url}/api/openapi.json`);
  const routes = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(documented.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(routes.sort());
});

test('each route admits the roles that docs/api.md says, and no others', async () => {
  const { server, gm, ann } = await servedTable();
  const [display, removed, other] = [await gm.seatAnother(), await gm.seatAnother('Bo'), await makeTable(server.url)];
  await gm.send({ type: 'remove-seat', seat: removed.seat });
  await server.close();
  const { url } = await serve({ data: server.data, hostKey: 'sesame' });
  const keys = ['', other.token, removed.token, 'sesame', display.token, ann.token, gm.token];

  const deletionLast = documented.toSorted((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  for (const { method, path, who } of deletionLast) {
    const admitted = [];
    for (const [index, role] of ROLES.entries()) {
      const headers = { authorization: `Bearer ${keys[index]}` };
      const { status } = await call(method, url + path.replace(':id', gm.table), undefined, headers);
      expect(status, `${method} ${path} as ${role}`).toBeLessThan(500);
      if (status !== 401 && status !== 403) admitted.push(role);
    }
    expect(admitted, `${method} ${path}`).toEqual(ADMITTED[who]);
  }
});

test("the GM's queries are refused to others", async () => {
  const { gm, ann } = await servedTable();
  const refused = [];
  for (const query of Object.keys(QUERIES)) {
    expect((await gm.call('POST', '/queries', { query })).status).not.toBe(403);
    if ((await ann.call('POST', '/queries', { query })).status === 403) refused.push(query);
  }
  expect(refused).toEqual(expect.arrayContaining(['table-panel', 'view-as']));
  expect((await ann.call('POST', '/queries', { query: 'panel', character: 'guard' })).status).toBe(403);
});

type Schema = z.core.JSONSchema.JSONSchema;

/** The least that passes a schema, naming the guard wherever it wants a character. */
function sample(schema: Schema): unknown {
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return sample(choice);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  if (schema.type === 'string') return schema.description === "A character's id" ? 'guard' : '1';
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array') return (schema.prefixItems ?? [schema.items]).map((item) => sample(item as Schema));
  if (schema.type !== 'object') return 1;
  return Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties?.[key] as Schema)]));
}

/** All that a player may send without naming a character of their own. */
const OPEN_TO_PLAYERS = 'add-character answer close-talk end-turn pick rename-seat roll say standing-answer undo'.split(
  ' ',
);

test.each(rulesets)('$name: no command lets a player be the GM or play another, or a display act', async (ruleset) => {
  const gm = await makeTable((await serve({ rulesets })).url, { ruleset: ruleset.id });
  const [ann, display] = [await gm.seatAnother('Ann'), await gm.seatAnother()];
  await gm.send({ type: 'add-character', character: 'guard' });
  const [anns, displays] = [await ann.connect(), await display.connect()];
  const before = await gm.view();

  for (const { type, schema } of commandsOf(ruleset)) {
    const fields = sample(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })) as object;
    const command = { ...fields, type, ...('actor' in schema.shape && { actor: 'guard' }) };
    const attempts = [
      [display, displays, command],
      [ann, anns, { ...command, force: true }],
      [ann, anns, { ...command, dice: { d20: [20] } }],
      ...(OPEN_TO_PLAYERS.includes(type) && !('actor' in command) ? [] : [[ann, anns, command] as const]),
    ] as const;
    for (const [seat, line, sent] of attempts) {
      const forbidden = { error: { code: 'forbidden' } };
      expect((await seat.attempt(sent)).body, JSON.stringify(sent)).toMatchObject(forbidden);
      expect(await line.ask(sent), JSON.stringify(sent)).toMatchObject(forbidden);
    }
  }
  expect(await gm.view()).toEqual(before);
});
