import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { GM } from '../../engine/kinds.ts';
import { toldTo } from '../../engine/log.ts';
import type { Table } from '../../engine/table.ts';
import type { Account } from '../../store/commit-row.ts';
import type { Store } from '../../store/store.ts';
import { VERSION as RELEASE } from '../version.ts';
import { FORMAT, type Header, VERSION } from './format.ts';

const CHUNK = 2 ** 16;

/** A backup is the host's, and holds everything. An export holds only what the GM may see. */
type Reader = 'host' | 'gm';

function isKeptFromGm({ told }: Account): boolean {
  return told.some(({ kind }) => kind === 'whisper') && !toldTo(told, [GM]);
}

/** Records refer to commits by number, so a blank keeps the place. It says neither who spoke nor when. */
function blankFor({ seq, id }: Account): Account {
  return { seq, id, at: 0, seat: GM, by: '', type: 'blank', told: [] };
}

function accountFor(reader: Reader, stored: string): string {
  if (reader === 'host') return stored;
  const account: Account = JSON.parse(stored);
  return isKeptFromGm(account) ? JSON.stringify(blankFor(account)) : stored;
}

async function* chunksOf(store: Store, id: string, table: Table, reader: Reader): AsyncGenerator<string> {
  const { seq } = table;
  const { name, ruleset } = table.situation().settings;
  const pictures = await store.pictures(id);
  const label = { format: FORMAT, version: VERSION, makimono: RELEASE } as const;
  yield `${JSON.stringify({ ...label, ruleset, name, pictures: pictures.length, commits: seq } satisfies Header)}\n`;

  for (const { id: picture, seat } of pictures) {
    const row = await store.picture(id, picture);
    if (!row) throw new Error(`Picture ${picture} is missing.`);
    yield `${JSON.stringify({ picture, seat, base64: Buffer.from(row.bytes).toString('base64') })}\n`;
  }

  let chunk = '';
  for await (const { account, changes } of store.commits.rows(id, 0, seq)) {
    chunk += `{"commit":${accountFor(reader, account)},"changes":${changes}}\n`;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** The table as it stands now; play can go on while the file is read. A failure is the stream's own error. */
export function writeTableFile(store: Store, id: string, table: Table, reader: Reader): Readable {
  return pipeline(Readable.from(chunksOf(store, id, table, reader), { objectMode: false }), createGzip(), () => {});
}
