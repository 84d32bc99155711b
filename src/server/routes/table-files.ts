import { finished } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { holdsSecrets } from '../../engine/autoplay/scenes.ts';
import { slugOf } from '../../engine/base/names.ts';
import { deny } from '../base/failure.ts';
import { MB } from '../base/limits.ts';
import { newSecret } from '../base/secrets.ts';
import type { Api } from '../http/api.ts';
import { fileBody } from '../http/openapi.ts';
import { EXTENSION } from '../table-file/format.ts';
import { importTable } from '../table-file/import.ts';
import { readTableFile, UNPACKED_PER_STORED } from '../table-file/read.ts';
import { sealed } from '../table-file/sealed.ts';
import { writeTableFile } from '../table-file/write.ts';
import type { Room } from '../tables/room.ts';
import { createdTable } from './tables.ts';

export function tableFileRoutes(api: Api): void {
  const { lobby } = api;
  const { store, rulesets, limits } = lobby.host;
  let importing = 0;
  const exporting = new WeakMap<Room, Set<FastifyReply>>();

  // The file is read as it arrives, so that a wrong one is refused at its first line.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', (_request, _body, done) => done(null));

  api.get(
    '/api/tables/:id/export',
    {
      config: { access: 'keeper', rateLimit: { max: limits.tablesAMinute } },
      schema: {
        summary:
          'The table as one file, with its log and pictures, without tokens, or others’ whispers and private pages',
      },
    },
    async ({ caller: { room, seat, link }, log }, reply) => {
      const key = room.table.situation().settings.solo && (await store.seats.sealKey(newSecret()));
      const running = exporting.get(room) ?? new Set();
      if (running.size >= limits.exportsATable)
        deny('too-many', 'This table is already being saved. Try again shortly.', 5);
      exporting.set(room, running.add(reply));
      finished(reply.raw, () => running.delete(reply));
      const name = encodeURIComponent(slugOf(room.table.situation().settings.name).replace(/\p{Cs}/gu, '') + EXTENSION);
      reply.header('content-disposition', `attachment; filename="table${EXTENSION}"; filename*=UTF-8''${name}`);
      const onFlaw = (flaw: string): void => log.error({ table: room.id, flaw }, 'left out of an export');
      const seal = holdsSecrets(room.table.situation()) ? key : undefined;
      // Nobody reads a sealed file, so it keeps the whispers too.
      const keeper = { seat, since: link.since };
      const file = writeTableFile(store, room.snapshot(), { reader: seal ? 'host' : 'gm', keeper, onFlaw });
      return reply.type('application/octet-stream').send(seal ? sealed(file, seal) : file);
    },
  );

  api.post(
    '/api/tables/import',
    {
      config: { access: 'host', rateLimit: { max: limits.tablesAMinute } },
      schema: {
        summary: "Makes a new table from an exported file, and gives the GM's seat, or with no GM its opener's",
        ...fileBody,
        response: { 200: createdTable },
      },
    },
    async ({ raw, headers }) => {
      const most = limits.tableBytes * UNPACKED_PER_STORED;
      if (Number(headers['content-length']) > most)
        deny('too-large', `The file is larger than ${Math.floor(most / MB)} MB.`);
      if (importing >= limits.importsAtOnce) deny('too-many', 'Other tables are being imported. Try again shortly.', 5);
      importing++;
      const sealKeys = (): Promise<string[]> => store.seats.sealKeys();
      try {
        return await lobby.add(() =>
          importTable(store, (intake) => readTableFile(raw, rulesets, limits, { intake, sealKeys })),
        );
      } finally {
        importing--;
        raw.resume();
      }
    },
  );
}
