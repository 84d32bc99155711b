import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { Work } from '../../engine/base/work.ts';
import { JOURNAL, mayRead, type PageReader } from '../../engine/campaign/pages.ts';
import { GM } from '../../engine/state/kinds.ts';
import { versionFor } from '../../engine/state/log.ts';
import type { Page } from '../../engine/state/schemas/campaign.ts';
import { type Account, accountIn, changesIn, NO_CHANGES } from '../../store/commit-row.ts';
import { isPassing } from '../../store/database.ts';
import type { Snapshot } from '../../store/ledger.ts';
import type { CommitRow } from '../../store/schema.ts';
import { inSlices } from '../../store/slices.ts';
import type { Store } from '../../store/store.ts';
import { VERSION as RELEASE } from '../base/version.ts';
import { blankFor, checkedAccount, checkedChanges } from './commits.ts';
import { FORMAT, type Header, VERSION } from './format.ts';
import { pictureLine, soundPicture } from './pictures.ts';

const CHUNK = 2 ** 16;

interface WriteOptions {
  /** A backup is the host's, and holds everything. An export holds only what the GM may see. */
  reader: 'host' | 'gm';
  /** Whose private pages an export holds. Default: the GM's. */
  keeper?: PageReader;
  /** Told of each thing that the database could not give back, and that the file goes without. */
  onFlaw(flaw: string): void;
}

function isKeptFromGm({ type, told }: Account): boolean {
  return (type === JOURNAL || told.some(({ kind }) => kind === 'whisper')) && !versionFor(told, [GM]);
}

/** Every commit in order, with undefined for one that cannot be read. */
async function* rowsOf(store: Store, { id, seq: last }: Snapshot): AsyncGenerator<CommitRow | undefined> {
  // Rows are read many at once, so after a failure the next is tried alone.
  for (let [done, upTo] = [0, last]; done < last; ) {
    try {
      for await (const row of store.commits.rows(id, done, upTo)) {
        done++;
        yield row;
      }
      upTo = last;
    } catch (error) {
      if (isPassing(error) || (await store.commits.head(id)) === undefined) throw error;
      if (upTo === done + 1) {
        yield undefined;
        done++;
      }
      upTo = done + 1;
    }
  }
}

function* commitLine(row: CommitRow | undefined, seq: number, { reader, onFlaw }: WriteOptions): Work<string> {
  let [told, changes] = [JSON.stringify(blankFor(seq)), NO_CHANGES];
  try {
    if (!row) throw new Error('it cannot be read');
    const account = checkedAccount(yield* accountIn(row), seq);
    told = reader === 'gm' && isKeptFromGm(account) ? JSON.stringify(blankFor(seq, account.id)) : row.account;
    yield* checkedChanges(yield* changesIn(row));
    // A shared page may have been private once, and no undo needs the changes to one.
    changes = reader === 'gm' && account.type === JOURNAL ? '[]' : row.changes;
  } catch {
    onFlaw(`Commit ${seq} is damaged.`);
  }
  return `{"commit":${told},"changes":${changes}}\n`;
}

async function* chunksOf(store: Store, snapshot: Snapshot, writing: WriteOptions): AsyncGenerator<string> {
  const { id, ruleset, name, seq } = snapshot;
  const { reader, keeper = { seat: GM } } = writing;
  const records = snapshot.records.filter(
    ({ kind, value }) => reader === 'host' || kind !== 'page' || mayRead(keeper, value as Page),
  );
  const pictures = await store.pictures.list(id);
  const label = { format: FORMAT, version: VERSION, makimono: RELEASE } as const;
  const counts = { pictures: pictures.length, records: records.length, commits: seq };
  yield `${JSON.stringify({ ...label, ruleset, name, ...counts } satisfies Header)}\n`;

  for (const { id: picture, seat } of pictures) {
    const bytes = await soundPicture(store, id, picture, writing.reader);
    if (!bytes) writing.onFlaw(`Picture ${picture} is damaged.`);
    yield* pictureLine(picture, seat, bytes);
  }

  let chunk = '';
  for (const record of records) {
    chunk += `${JSON.stringify({ record })}\n`;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  let next = 1;
  for await (const row of rowsOf(store, snapshot)) {
    chunk += await inSlices(commitLine(row, next++, writing));
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Play can go on while the file is read. A failure is the stream's own error. */
export function writeTableFile(store: Store, snapshot: Snapshot, writing: WriteOptions): Readable {
  return pipeline(Readable.from(chunksOf(store, snapshot, writing), { objectMode: false }), createGzip(), () => {});
}
