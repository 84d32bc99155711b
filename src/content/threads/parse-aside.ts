import { setImmediate } from 'node:timers/promises';
import { aside } from '../files/aside.ts';
import { SourceDocument } from '../files/document.ts';
import { holdsMoreThan, MAX_DOCUMENT_BYTES, type Parsed } from '../files/parse.ts';
import { requireSize, type Source } from '../files/source.ts';
import { readUvtt, type Uvtt, type UvttSource } from '../media/uvtt.ts';
import { type FileToWrite, writeFile } from './write-file.ts';

/** Up to these sizes, the work takes about as long as starting a thread. */
const SMALL = { bytes: 128 * 1024, values: 5_000, pictureBytes: 2 ** 20 };

const WORKER = 'threads/parse-worker.js';

export async function parseAside(source: Source): Promise<SourceDocument> {
  if (source.bytes.length <= SMALL.bytes) return new SourceDocument(source);
  requireSize(source.name, source.bytes.length, MAX_DOCUMENT_BYTES);
  // A copy, because a view takes the whole of its buffer with it.
  const bytes = new Uint8Array(source.bytes);
  return new SourceDocument(await aside<Parsed>(WORKER, 'parse', { ...source, bytes }, [bytes]));
}

export async function readUvttAside(source: UvttSource): Promise<Uvtt> {
  if (source.bytes.length <= SMALL.bytes) return readUvtt(source);
  // Gathering the upload has been work enough for one turn.
  await setImmediate();
  const bytes = new Uint8Array(source.bytes);
  return aside(WORKER, 'readMap', { ...source, bytes }, [bytes]);
}

export async function writeAside(file: FileToWrite): Promise<Uint8Array> {
  const pictureBytes = file.pictures.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (pictureBytes <= SMALL.pictureBytes && !holdsMoreThan(file.contents, SMALL.values, SMALL.bytes))
    return writeFile(file);
  const pictures = [];
  for (const picture of file.pictures) {
    pictures.push({ ...picture, bytes: new Uint8Array(picture.bytes) });
    await setImmediate();
  }
  return aside(
    WORKER,
    'write',
    { ...file, pictures },
    pictures.map(({ bytes }) => bytes),
  );
}
