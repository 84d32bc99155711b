import { z } from 'zod';
import { MAX_PICTURE_BYTES, readPicture } from '../../content/picture.ts';
import { MAX_UVTT_BYTES, readUvtt } from '../../content/uvtt.ts';
import { GM } from '../../engine/kinds.ts';
import { type Api, fileOf, takeFiles } from '../api.ts';
import { deny } from '../failure.ts';
import { MB } from '../limits.ts';
import type { Sitting } from '../lobby.ts';
import { described } from '../openapi.ts';
import { ID, newId } from '../secrets.ts';

const uploaded = z.object({ id: z.string(), width: z.number(), height: z.number() });
const file = { consumes: ['application/octet-stream'], body: described.file };

/** Its id is random, not a hash: naming a picture as one's portrait must not be a way to fetch it. */
export function addPicture({ room, seat }: Sitting, bytes: Uint8Array): Promise<z.output<typeof uploaded>> {
  const { store, limits } = room.host;
  const { type, width, height } = readPicture(bytes);
  return room.inTurn(async () => {
    const pictures = await store.pictures(room.id);
    if (pictures.length >= limits.pictures) deny('too-large', `A table may have ${limits.pictures} pictures.`);
    const own = pictures.reduce((sum, picture) => sum + (picture.seat === seat ? picture.size : 0), bytes.length);
    if (seat !== GM && own > limits.playerPictureBytes)
      deny('too-large', `A player's pictures may take ${limits.playerPictureBytes / MB} MB in all.`);
    room.pictureSize = pictures.reduce((sum, { size }) => sum + size, 0);
    room.requireSpace(bytes.length);
    const id = newId();
    await store.addPicture({ table_id: room.id, id, seat, type, bytes });
    room.pictureSize += bytes.length;
    return { id, width, height };
  });
}

async function mayFetch({ room, seat }: Sitting, id: string): Promise<boolean> {
  if (seat === GM || JSON.stringify(room.gallery.viewFor(seat)).includes(`"${id}"`)) return true;
  return (await room.host.store.pictures(room.id)).some((picture) => picture.id === id && picture.seat === seat);
}

export function pictureRoutes(api: Api): void {
  takeFiles(api);

  api.post(
    '/api/tables/:id/pictures',
    {
      bodyLimit: MAX_PICTURE_BYTES,
      config: { access: 'player' },
      schema: { summary: 'Stores a PNG, JPEG or WebP picture', ...file, response: { 200: uploaded } },
    },
    (request) => addPicture(request.sitting, fileOf(request)),
  );

  api.get(
    '/api/tables/:id/pictures/:picture',
    {
      config: { access: 'seat' },
      schema: {
        summary: "A picture that this seat's view names, or that it uploaded",
        params: z.object({ id: z.string(), picture: z.string() }),
      },
    },
    async ({ sitting, params }, reply) => {
      const allowed = ID.test(params.picture) && (await mayFetch(sitting, params.picture));
      const picture = allowed ? await api.lobby.host.store.picture(params.id, params.picture) : undefined;
      if (!picture) deny('not-found', 'There is no such picture.');
      reply.headers({ 'cache-control': 'private, max-age=31536000, immutable', vary: 'authorization' });
      return reply.type(picture.type).send(picture.bytes);
    },
  );

  api.post(
    '/api/tables/:id/maps',
    {
      bodyLimit: MAX_UVTT_BYTES,
      config: { access: 'gm' },
      schema: {
        summary: 'Reads a Universal VTT file, and stores its picture',
        ...file,
        response: { 200: z.object({ map: z.looseObject({}), picture: uploaded.optional() }) },
      },
    },
    async (request) => {
      const { map, picture } = readUvtt(fileOf(request));
      return { map, picture: picture && (await addPicture(request.sitting, picture)) };
    },
  );
}
