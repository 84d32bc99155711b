import { readFileSync, statSync } from 'node:fs';
import { unreadable } from './fault.ts';
import { MAX_FILE_BYTES, requireSize, type Source } from './source.ts';

/** Returns its size. */
export function requireFile(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw unreadable(path, 'There is no such file.');
  if (stats.isDirectory()) throw unreadable(path, 'This is a folder, not a file.');
  return stats.size;
}

export function sourceAt(path: string, most = MAX_FILE_BYTES, encoding?: string): Source {
  requireSize(path, requireFile(path), most);
  return { name: path, bytes: readFileSync(path), encoding };
}
