import { createReadStream } from 'node:fs';
import { ContentError } from '../../content/files/fault.ts';
import { StoreError } from '../../store/database.ts';
import { type Header, headerSchema, labelSchema, VERSION } from './format.ts';
import { type Lines, linesOf } from './lines.ts';

export async function headerOf(lines: Lines, file?: string): Promise<Header> {
  const value: unknown = await lines
    .next()
    .then((line) => JSON.parse(`${line.value}`))
    .catch((thrown: unknown) => {
      // A seal that cannot be opened has said why.
      if (thrown instanceof ContentError || thrown instanceof StoreError) throw thrown;
    });
  const { version, makimono = '' } = labelSchema.safeParse(value).data ?? {};
  if (version !== undefined && version > VERSION) {
    const writer = `Makimono ${makimono}`.trim();
    const message = `This file has format version ${version}, from a newer ${writer}. This one reads up to version ${VERSION}: upgrade to open it.`;
    throw new ContentError([{ file, message }]);
  }
  const header = headerSchema.safeParse(value).data;
  if (!header) throw new ContentError([{ file, message: 'This is not a Makimono table file, or it is damaged.' }]);
  return header;
}

export async function readHeader(file: string): Promise<Header> {
  const source = createReadStream(file);
  const lines = linesOf(source, Number.POSITIVE_INFINITY);
  return headerOf(lines, file).finally(() => lines.return(undefined).then(() => source.destroy()));
}
