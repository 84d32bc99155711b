import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save. Given more to choose from, short files are guessed wrongly. */
const includeEncodings = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp932'];

/** Undefined for what is not text. */
export function textOf(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return encoding ? iconv.decode(bytes, encoding.replace(/-sig$/i, '')) : undefined;
}
