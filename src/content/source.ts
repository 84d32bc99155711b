// A file as it was handed over, and its text.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { unreadable } from './fault.ts';

export const MAX_FILE_BYTES = 4 * 2 ** 20;

/** What editors and spreadsheets save. Given more to choose from, short files are guessed wrongly. */
const includeEncodings = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp932'];

export interface Source {
  name: string;
  bytes: Uint8Array;
}

export function requireSize(file: string, size: number, most: number): void {
  if (size > most) throw unreadable(file, `The file is larger than ${most / 2 ** 20} MB.`);
}

export function sourceText({ name, bytes }: Source): string {
  requireSize(name, bytes.length, MAX_FILE_BYTES);
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  const text = encoding ? iconv.decode(bytes, encoding.replace(/-sig$/i, '')).replace(/\r\n?/g, '\n') : undefined;
  if (text === undefined || text.includes('\0')) throw unreadable(name, 'This is not a text file.');
  // A file pasted from a chat keeps its code fence. Blanking it leaves the lines' numbers as they were.
  return text.trimStart().startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}
