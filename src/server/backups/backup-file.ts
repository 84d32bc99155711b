// Writing one backup, and making sure of it.
import { createReadStream, createWriteStream } from 'node:fs';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { Snapshot } from '../../store/ledger.ts';
import type { Store } from '../../store/store.ts';
import { VERSION } from '../table-file/format.ts';
import { readHeader } from '../table-file/header.ts';
import { writeTableFile } from '../table-file/write.ts';

/** It is on disk once this resolves. */
export function writeBackup(
  path: string,
  store: Store,
  snapshot: Snapshot,
  onFlaw: (flaw: string) => void,
): Promise<void> {
  const file = writeTableFile(store, snapshot, { reader: 'host', onFlaw });
  return pipeline(file, createWriteStream(path, { flags: 'wx', flush: true }));
}

/** Whether a backup was read back when it was written, as those of version 1 were not, and is still the same. */
export async function isIntact(file: string): Promise<boolean> {
  try {
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    await pipeline(createReadStream(file), createGunzip({ chunkSize: 2 ** 18 }), nowhere);
    return (await readHeader(file)).version === VERSION;
  } catch {
    return false;
  }
}
