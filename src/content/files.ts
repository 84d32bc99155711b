import { readFileSync, statSync } from 'node:fs';
import { unreadable } from './fault.ts';
import { MAX_FILE_BYTES, requireSize, type Source } from './source.ts';

export function sourceAt(path: string, most = MAX_FILE_BYTES): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw unreadable(path, 'There is no such file.');
  if (stats.isDirectory()) throw unreadable(path, 'This is a folder, not a file.');
  requireSize(path, stats.size, most);
  return { name: path, bytes: readFileSync(path) };
}
