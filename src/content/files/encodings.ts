// A file that is not Unicode does not say what it is. Nothing here guesses: it lays out readings for a person to pick.
import iconv from 'iconv-lite';
import { ContentError, unreadable } from './fault.ts';

/** What editors and spreadsheets save. Any other that iconv-lite knows can still be named. */
const OFFERED = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Western European, Mac',
  cp850: 'Western European, DOS',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16, big-endian',
};
const LOOKED_AT_BYTES = 64 * 1024;
const SAMPLE_CHARACTERS = 32;
const PAST_ASCII = /[^\0-\x7f]/;

/** What a decoder gives for bytes that mean nothing to it, and control characters that no text holds. */
const NOT_TEXT = /\ufffd|(?![\t\n\f\r])\p{Cc}/u;

/** The whole lines around the first byte that is not ASCII. Big-endian UTF-16 keeps its pairs, as it starts at 0. */
function excerptOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0);
  const start = first < LOOKED_AT_BYTES / 2 ? 0 : Math.max(bytes.lastIndexOf(0x0a, first) + 1, first - 1024);
  return bytes.subarray(start, start + LOOKED_AT_BYTES);
}

function sampleOf(line = ''): string {
  const start = Math.max(0, Math.min(line.length - SAMPLE_CHARACTERS, line.search(PAST_ASCII) - 8));
  return line.slice(start, start + SAMPLE_CHARACTERS).trim();
}

/** Asks which encoding a file has, showing the line on which the possible readings differ most. */
export function askEncoding(file: string, bytes: Uint8Array, message: string): ContentError {
  const excerpt = excerptOf(bytes);
  const readings = new Map<string, { value: string; label: string; lines: string[] }>();
  for (const [value, label] of Object.entries(OFFERED)) {
    // A decoder holds back a character that the excerpt cuts in two.
    const text = iconv.getDecoder(value).write(Buffer.from(excerpt));
    // Any bytes at all can be read as UTF-16, but only the real thing has a plain line end.
    const isPossible = !NOT_TEXT.test(text) && (!value.startsWith('utf-16') || /[\n\r]/.test(text));
    if (isPossible && !readings.has(text)) readings.set(text, { value, label, lines: text.split(/\r\n?|\n/) });
  }
  const all = [...readings.values()];
  if (!all[0]) return unreadable(file, 'This is not a text file.');
  const spreads = all[0].lines.map((_, at) => new Set(all.map(({ lines }) => sampleOf(lines[at]))).size);
  const telling = spreads.indexOf(spreads.reduce((a, b) => Math.max(a, b)));
  const options = all.map(({ value, label, lines }) => ({ value, label, sample: sampleOf(lines[telling]) }));
  return new ContentError([
    { file, message, question: { parameter: 'encoding', prompt: 'Which reads rightly?', options } },
  ]);
}
