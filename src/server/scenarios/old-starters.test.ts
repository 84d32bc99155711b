// The starter packs that the last release stored, in a database and in files, act as today's do.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { startersOf } from '../../content/mission/shipped.ts';
import { checkEntry } from '../../engine/compendium/entries.ts';
import { rulesets } from '../../rulesets/index.ts';
import { SQLITE_FILE } from '../../store/sqlite/sqlite.ts';
import { scratchFolder } from '../../store/testing/locations.ts';
import { importTable, makeTable, SeatClient } from '../testing/client.ts';
import { DATABASE, FACTS, FIXTURES } from '../testing/fixtures.ts';
import { serve } from '../testing/serve.ts';

const read = (name: string) => readFileSync(join(FIXTURES, 'v2', name));
const facts = JSON.parse(`${read(FACTS)}`);

const WAYS: Record<string, (ruleset: string) => Promise<SeatClient>> = {
  async database(ruleset) {
    const data = scratchFolder();
    writeFileSync(join(data, SQLITE_FILE), gunzipSync(read(DATABASE)));
    return new SeatClient((await serve({ data, rulesets })).url, facts[ruleset].gm);
  },
  'table file': async (ruleset) => importTable((await serve({ rulesets })).url, read(`${ruleset}.makimono`)),
  async 'pack file'(ruleset) {
    const gm = await makeTable((await serve({ rulesets })).url, { ruleset });
    expect((await gm.call('POST', '/pack', gunzipSync(read(`${ruleset}.pack.yaml.gz`)))).body.error).toBeUndefined();
    return gm;
  },
};

describe.each(Object.keys(WAYS))('from a %s', (way) => {
  test.each(rulesets.filter(({ revisions }) => revisions))('$name gains every revision', async (ruleset) => {
    const gm = await WAYS[way](ruleset.id);
    const { entries } = parse(`${(await gm.call('GET', '/pack?pack=starter')).bytes}`);
    for (const [category, shelf] of Object.entries(ruleset.revisions.entries ?? {})) {
      // The rest are a sheet's fields, where they are not named like their category.
      if (!(category in ruleset.compendium)) continue;
      for (const [id, { now }] of Object.entries(shelf)) {
        const entry = entries[category][id];
        expect(checkEntry(ruleset, category, entry).faults, id).toEqual([]);
        for (const [key, value] of Object.entries(now)) expect(entry[key] ?? null, `${id}.${key}`).toEqual(value);
      }
    }
    const today = startersOf(ruleset)[0].entries.conditions ?? {};
    for (const id of Object.keys(ruleset.revisions.conditions ?? {}))
      expect(entries.conditions[id], id).toEqual(today[id]);
  });
});

test('on a stored table the stuck cannot walk, and Amber Bead leaves nothing to the GM', async () => {
  const gm = await WAYS.database('eighteen-rules');
  expect((await gm.view()).characters.nobue.techniques['amber-bead']).not.toHaveProperty('manual');
  await gm.send({ type: 'add-character', character: 'fly', sheet: { conditions: ['stuck'] } });
  const { body } = await gm.call('POST', '/commands', { id: 'walk', type: 'move', actor: 'fly', to: [1, 1] });
  expect(body.error.message).toContain('Stuck');
});

test('the sheets in a saved mission gain what their techniques lacked', async () => {
  const gm = await makeTable((await serve({ rulesets })).url, { ruleset: 'eighteen-rules' });
  await gm.call('POST', '/mission', gunzipSync(read('eighteen-rules.mission.zip.gz')));
  const { techniques } = (await gm.view()).characters.nobue;
  expect(techniques['amber-bead']).toMatchObject({ conditions: ['stuck'] });
  expect(techniques['amber-bead']).not.toHaveProperty('manual');
});
