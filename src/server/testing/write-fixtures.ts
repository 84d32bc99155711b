// npm run fixtures -- NAME [--overwrite]
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { program } from 'commander';
import { missionsOf } from '../../content/mission/shipped.ts';
import { PNG } from '../../content/testing/pictures.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { StoredRecord } from '../../engine/state/kinds.ts';
import { rulesetFor, rulesets } from '../../rulesets/index.ts';
import { CASTS } from '../../rulesets/testing/casts.ts';
import { sendEveryCommand } from '../../rulesets/testing/every-command.ts';
import { startServer } from '../server.ts';
import { EXTENSION } from '../table-file/format.ts';
import { importTable, makeTable, type SeatClient } from './client.ts';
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
} from './fixtures.ts';
import { wonTable } from './won-table.ts';

type Files = Map<string, Uint8Array | string>;

const PARTNER = 'fixture-partner';
const ATTACKS: Record<string, string> = { 'tools-and-skills': 'strike' };

async function download(gm: SeatClient, path: string): Promise<Buffer> {
  const { status, bytes } = await gm.call('GET', path);
  if (status !== 200) throw new Error(`${path}: ${bytes}`);
  return bytes;
}

async function playEvening(url: string, ruleset: Ruleset, files: Files): Promise<Facts> {
  const { id } = ruleset;
  const gm = await makeTable(url, { ruleset: id, mission: missionsOf(ruleset)[0]?.id, autoAnswers: false });
  const player = await gm.seatAnother('Ann');
  const picture = (await gm.call<{ id: string }>('POST', '/pictures', PNG)).body.id;
  for (const character of [HERO, PARTNER]) {
    await gm.send({ type: 'add-character', character, sheet: { ...CASTS[id]?.sheet, hp: 40, portrait: picture } });
    await gm.send({ type: 'assign', target: character, seat: player.seat });
  }
  files.set(`${id}.mission.zip.gz`, gzipSync(await download(gm, '/mission')));
  files.set(`${id}.pack.yaml.gz`, gzipSync(await download(gm, '/pack?pack=starter')));

  await player.send({ type: 'say', text: 'We go in by the roof. 巻物' });
  await gm.send({ type: 'roll', expression: '2d6', secret: true });
  await gm.send({ type: 'damage', target: HERO, amount: '1d4+4' });
  const hpBefore = (await gm.view()).characters[HERO]?.hp ?? 0;
  await gm.send({ type: 'damage', target: HERO, amount: 9 });
  await gm.send({ type: 'damage', target: PARTNER, amount: 7 });
  await gm.send({ type: 'undo' });
  // In every game somebody has a choice to make once an attack has been rolled.
  const command = { id: 'held', type: ATTACKS[id] ?? 'attack', actor: HERO, target: PARTNER, force: true };
  await gm.send(command);
  const view = await gm.view();
  const [held] = Object.values(view.pending);
  if (!held || rollsOf(held.lines).length === 0) throw new Error(`No roll was held in ${id}.`);
  files.set(id + EXTENSION, await download(gm, '/export'));
  return {
    gm: { id: gm.table, token: gm.token, invite: gm.invite },
    player: { seat: player.seat, token: player.token },
    picture,
    hpBefore,
    held: { command, pending: held.id, rolls: rollsOf(held.lines) },
    state: stateOf(view),
    gmLog: textsOf(await gm.log()),
    playerLog: textsOf(await player.log()),
  };
}

/** A party with no GM that has won one mission and begun the next, so its file is sealed. */
async function playCampaign(url: string, files: Files): Promise<void> {
  const ruleset = rulesetFor('ninja-vs-samurai');
  const player = await importTable(url, wonTable(ruleset));
  await player.send({
    type: 'put-note',
    note: 'debts',
    fields: { kind: 'journal', title: 'What we owe', text: 'Rice.' },
  });
  const { body } = await player.call('POST', `/mission?mission=${missionsOf(ruleset)[0]?.id}`);
  if (body.error) throw new Error(body.error.message);
  files.set(`${CAMPAIGN}.sealed`, await download(player, '/export'));
  const seat = { id: player.table, token: player.token, invite: player.invite };
  files.set(`${CAMPAIGN}.json.gz`, gzipSync(JSON.stringify({ seat, memories: await memoriesOf(player) })));
}

/** One record of each kind for each set of fields that it was ever written with. */
function sampleRecords(ruleset: Ruleset): StoredRecord[] {
  const changes = sendEveryCommand(ruleset).flatMap(({ host }) => host.stored.flatMap(({ changes }) => changes));
  const samples = changes.flatMap(({ kind, id, v, after: value }) =>
    value ? [[`${kind} ${Object.keys(value).sort()}`, { kind, id, v, value } as StoredRecord] as const] : [],
  );
  return [...new Map(samples).values()];
}

async function makeFiles(): Promise<Files> {
  const files: Files = new Map();
  const data = mkdtempSync(join(tmpdir(), 'makimono-'));
  const server = await startServer({ port: 0, host: '127.0.0.1', data });
  try {
    const facts: Record<string, Facts> = {};
    for (const ruleset of rulesets) facts[ruleset.id] = await playEvening(server.url, ruleset, files);
    files.set(FACTS, `${JSON.stringify(facts, null, 1)}\n`);
    await playCampaign(server.url, files);
    const records = Object.fromEntries(rulesets.map((ruleset) => [ruleset.id, sampleRecords(ruleset)]));
    files.set(RECORDS, gzipSync(JSON.stringify(records)));
    // Taken in mid-play, so that each table has a snapshot and commits after it.
    const copy = await server.api.lobby.host.store.database.copyAside('fixture');
    return files.set(DATABASE, gzipSync(readFileSync(copy), { level: 9 }));
  } finally {
    await server.close();
    rmSync(data, { recursive: true });
  }
}

await program
  .name('npm run fixtures --')
  .argument('<name>', 'the folder under fixtures/, such as v2')
  .option('--overwrite', 'replace a folder that no release has promised to open')
  .action(async (name: string, { overwrite }: { overwrite?: boolean }) => {
    if (!/^v\d+$/.test(name)) program.error('The name is a v and a number, such as v2.');
    const folder = join(FIXTURES, name);
    if (existsSync(folder) && !overwrite)
      program.error(`fixtures/${name} exists. Choose the next number, or add --overwrite if it was never released.`);
    const files = await makeFiles();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [file, content] of files) writeFileSync(join(folder, file), content);
    console.log(`Wrote ${files.size} files to fixtures/${name}.`);
  })
  .parseAsync();
