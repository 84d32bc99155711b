import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES, type Source, unreadable } from './document.ts';

export function sourceAt(path: string, most = MAX_FILE_BYTES): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw unreadable(path, 'There is no such file.');
  if (stats.isDirectory()) throw unreadable(path, 'This is a folder, not a file.');
  if (stats.size > most) throw unreadable(path, `The file is larger than ${most / 2 ** 20} MB.`);
  return { name: path, bytes: readFileSync(path) };
}
