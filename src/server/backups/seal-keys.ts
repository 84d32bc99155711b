// The keys to sealed saves are kept beside the backups too, so that players' files outlive the database.
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Store } from '../../store/store.ts';

export const SEAL_KEYS = 'seal-keys';

export async function sealKeysIn(backups: string): Promise<string[]> {
  try {
    return (await readFile(join(backups, SEAL_KEYS), 'utf8')).match(/\S+/g) ?? [];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}

/** It only ever adds, since an earlier database's keys are still needed. */
export async function backUpSealKeys(store: Store, backups: string): Promise<void> {
  const keys = await store.seats.sealKeys();
  if (keys.length === 0) return;
  const kept = await sealKeysIn(backups);
  const fresh = keys.filter((key) => !kept.includes(key));
  if (fresh.length === 0) return;
  await mkdir(backups, { recursive: true, mode: 0o700 });
  await appendFile(join(backups, SEAL_KEYS), `\n${fresh.join('\n')}\n`, { mode: 0o600, flush: true });
}
