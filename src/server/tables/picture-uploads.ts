import { describePicture, readPicture } from '../../content/media/picture.ts';
import { GM } from '../../engine/state/kinds.ts';
import { deny } from '../base/failure.ts';
import { MB } from '../base/limits.ts';
import { newId } from '../base/secrets.ts';
import { laneFor } from '../pictures/lanes.ts';
import { sweepPictures } from '../pictures/sweep.ts';
import type { Caller } from './caller.ts';
import type { Room } from './room.ts';

interface Uploaded {
  id: string;
  width: number;
  height: number;
}

/** Call it in the room's turn. */
async function sweep(room: Room, spareMs: number): Promise<void> {
  const { store, renderer } = room.host;
  for (const id of await sweepPictures(store, room.id, room.table, spareMs))
    await renderer.pyramids.forget(room.id, id);
  room.pictureSize = await store.pictures.totalSize(room.id);
}

/** For a GM who needs the room now. The first sweep notes what is unused, and the second removes it. */
export function removeUnusedPicturesNow(room: Room): Promise<void> {
  return room.inTurn(() => sweep(room, 0).then(() => sweep(room, 0)));
}

/** Removes the pictures that have long been of no use. If that fails, they wait for the next time. */
export async function removeUnusedPictures(room: Room): Promise<void> {
  const { limits, log } = room.host;
  await room
    .inTurn(() => sweep(room, limits.unusedPictureMs))
    .catch((err: unknown) => log.warn({ err, table: room.id }, 'unused pictures not removed'));
}

/** Only among the seat's own: a match with the GM's would tell a player which picture a secret one is. */
async function earlierUpload({ room, seat }: Caller, bytes: Uint8Array): Promise<string | undefined> {
  const { store } = room.host;
  for (const { id, seat: owner, size } of await store.pictures.list(room.id)) {
    const stored = owner === seat && size === bytes.length && (await store.pictures.get(room.id, id));
    if (stored && Buffer.compare(stored.bytes, bytes) === 0) return id;
  }
  return undefined;
}

async function requireRoomFor({ room, seat }: Caller, bytes: number, spareMs: number): Promise<void> {
  const { store, limits } = room.host;
  await sweep(room, spareMs);
  const pictures = await store.pictures.list(room.id);
  if (pictures.length >= limits.pictures) deny('too-large', `A table may have ${limits.pictures} pictures.`);
  const own = pictures.reduce((sum, picture) => sum + (picture.seat === seat ? picture.size : 0), bytes);
  if (seat !== GM && own > limits.playerPictureBytes)
    deny('too-large', `A player's pictures may take ${limits.playerPictureBytes / MB} MB in all.`);
  room.requireSpace(bytes);
}

/** The same file again gets the same id. It is random, and not a hash, by which a picture could be recognised. */
export async function addPicture(caller: Caller, bytes: Uint8Array): Promise<Uploaded> {
  const { room, seat } = caller;
  const { store, limits } = room.host;
  const { type, width, height } = await laneFor(await describePicture(bytes)).add(room.id, () => readPicture(bytes));
  return room.inTurn(async () => {
    let id = await earlierUpload(caller, bytes);
    if (id === undefined) {
      await requireRoomFor(caller, bytes.length, limits.unusedPictureMs).catch(() =>
        requireRoomFor(caller, bytes.length, limits.unusedPictureMsWhenFull),
      );
      id = newId();
      await store.pictures.add({ table_id: room.id, id, seat, type, bytes });
      room.pictureSize += bytes.length;
    }
    await store.pictures.spare(room.id, [id], Date.now());
    return { id, width, height };
  });
}
