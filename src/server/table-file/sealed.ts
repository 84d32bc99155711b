// A table with no GM is saved whole, but sealed with a key that only the server has, so that its players cannot read
// ahead. The file is a label, a salt, and then frames of AES-256-GCM. Each frame is checked before any of it is used.
// Files already written must open in every later release.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { finished, pipeline, type Readable, Transform } from 'node:stream';
import { ContentError } from '../../content/files/fault.ts';

const LABEL = Buffer.from('makimono-sealed 1\n');
const CIPHER = 'aes-256-gcm';
const [SALT, LENGTH, TAG] = [16, 4, 16];
const LONGEST_FRAME = 2 ** 16;

/** Each file has a key of its own, so its frames can simply be numbered. */
function keyOf(secret: string, salt: Buffer): Buffer {
  return createHmac('sha256', secret).update(salt).digest();
}

function nonceOf(frame: number): Buffer {
  const nonce = Buffer.alloc(12);
  nonce.writeUInt32BE(frame, 8);
  return nonce;
}

/** A file that is cut short between frames is caught by gzip, inside. */
export function sealed(file: Readable, secret: string): Readable {
  const salt = randomBytes(SALT);
  const key = keyOf(secret, salt);
  let frame = 0;
  const sealing = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length; start += LONGEST_FRAME) {
        const part = chunk.subarray(start, start + LONGEST_FRAME);
        const cipher = createCipheriv(CIPHER, key, nonceOf(frame++));
        const length = Buffer.alloc(LENGTH);
        length.writeUInt32BE(part.length);
        this.push(Buffer.concat([length, cipher.update(part), cipher.final(), cipher.getAuthTag()]));
      }
      done();
    },
  });
  sealing.push(Buffer.concat([LABEL, salt]));
  return pipeline(file, sealing, () => {});
}

function unreadable(): ContentError {
  const message =
    'This file was saved in mid-mission at a table with no GM, so only the server that saved it can open it. ' +
    'It is from another server, or it is damaged.';
  return new ContentError([{ message }]);
}

function opened(key: Buffer, frame: number, body: Buffer, tag: Buffer): Buffer | undefined {
  const decipher = createDecipheriv(CIPHER, key, nonceOf(frame)).setAuthTag(tag);
  try {
    return Buffer.concat([decipher.update(body), decipher.final()]);
  } catch {
    return undefined;
  }
}

function unsealer(secrets: () => Promise<string[]>): Transform {
  let held: Buffer = Buffer.alloc(0);
  let keys: Buffer[] | 'none' | undefined;
  let frame = 0;

  function* parts(keys: readonly Buffer[]): Generator<Buffer> {
    while (held.length >= LENGTH) {
      const length = held.readUInt32BE();
      if (length > LONGEST_FRAME) throw unreadable();
      const end = LENGTH + length;
      if (held.length < end + TAG) return;
      const [body, tag] = [held.subarray(LENGTH, end), held.subarray(end, end + TAG)];
      const part = keys.map((key) => opened(key, frame, body, tag)).find(Boolean);
      if (!part) throw unreadable();
      frame++;
      held = held.subarray(end + TAG);
      yield part;
    }
  }

  return new Transform({
    async transform(chunk: Buffer, _encoding, done) {
      if (keys === 'none') return done(null, chunk);
      held = Buffer.concat([held, chunk]);
      if (!keys) {
        const start = held.subarray(0, LABEL.length);
        if (!start.equals(LABEL.subarray(0, start.length))) {
          keys = 'none';
          return done(null, held);
        }
        if (held.length < LABEL.length + SALT) return done();
        try {
          const salt = held.subarray(LABEL.length, LABEL.length + SALT);
          keys = (await secrets()).map((secret) => keyOf(secret, salt));
        } catch (error) {
          return done(error as Error);
        }
        held = held.subarray(LABEL.length + SALT);
      }
      try {
        for (const part of parts(keys)) this.push(part);
      } catch {
        return done(unreadable());
      }
      done();
    },
  });
}

/** A table file with no seal. One that has none passes through. A failure leaves `file` open, as a request must stay. */
export function unsealed(file: Readable, secrets: () => Promise<string[]>): Transform {
  const plain = file.pipe(unsealer(secrets)).on('error', () => {});
  finished(file, (error) => error && plain.destroy(error));
  return plain;
}
