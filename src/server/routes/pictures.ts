import { z } from 'zod';
import { MAX_PICTURE_BYTES } from '../../content/media/picture.ts';
import { MAX_UVTT_BYTES, takePicture } from '../../content/media/uvtt.ts';
import { readUvttAside } from '../../content/threads/parse-aside.ts';
import { sceneLight } from '../../engine/state/schemas/lights.ts';
import { type Api, fileOf, takeFiles } from '../http/api.ts';
import { named } from '../http/content-files.ts';
import { fileBody } from '../http/openapi.ts';
import { addPicture } from '../tables/picture-uploads.ts';

const uploaded = z.object({ id: z.string(), width: z.number(), height: z.number() });

export function pictureRoutes(api: Api): void {
  takeFiles(api);

  api.post(
    '/api/tables/:id/pictures',
    {
      bodyLimit: MAX_PICTURE_BYTES,
      config: { access: 'player' },
      schema: { summary: 'Stores a PNG, JPEG, WebP, GIF or AVIF picture', ...fileBody, response: { 200: uploaded } },
    },
    (request) => addPicture(request.caller, fileOf(request)),
  );

  api.post(
    '/api/tables/:id/maps',
    {
      bodyLimit: MAX_UVTT_BYTES,
      config: { access: 'gm' },
      schema: {
        summary: 'Reads a Universal VTT file, and stores its picture',
        ...fileBody,
        querystring: named.pick({ encoding: true }).extend({
          openDoors: z.stringbool().optional().describe('A portal that is not closed is an open door, not a window'),
        }),
        response: {
          200: z.object({
            map: z.looseObject({}),
            light: sceneLight.optional().describe('For the scene. Absent: day'),
            picture: uploaded.optional(),
            warnings: z.array(z.string()).optional().describe('What was left out'),
          }),
        },
      },
    },
    async (request) => {
      const uvtt = await readUvttAside({ name: '', bytes: fileOf(request), ...request.query });
      const { picture, warnings } = await takePicture(uvtt, (bytes) => addPicture(request.caller, bytes));
      return {
        map: uvtt.map,
        light: uvtt.light,
        picture,
        warnings: warnings.length ? warnings.map(({ message }) => message) : undefined,
      };
    },
  );
}
