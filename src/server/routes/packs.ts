import { z } from 'zod';
import { MAX_DOCUMENT_BYTES } from '../../content/files/parse.ts';
import { merges, ON_CLASH } from '../../content/pack/clash.ts';
import { packCommand, readPackInSteps, writtenPack } from '../../content/pack/pack.ts';
import { parseAside, writeAside } from '../../content/threads/parse-aside.ts';

import { inSlices } from '../../store/slices.ts';
import { deny } from '../base/failure.ts';

import { type Api, takeFiles } from '../http/api.ts';
import { download, named, readingAt, sourceOf, upload } from '../http/content-files.ts';

export function packRoutes(api: Api): void {
  takeFiles(api);

  api.get(
    '/api/tables/:id/pack',
    {
      config: { access: 'gm' },
      schema: { summary: "One of the table's packs, as a file", querystring: z.object({ pack: z.string() }) },
    },
    async ({ caller, query }, reply) => {
      const { records, ruleset } = caller.room.table;
      const pack = records.get('pack', query.pack) ?? deny('not-found', 'There is no such pack.');
      const file = await writeAside({ contents: writtenPack(ruleset, query.pack, pack), pictures: [] });
      return download(reply, 'pack', 'yaml', file);
    },
  );

  api.post(
    '/api/tables/:id/pack',
    {
      bodyLimit: MAX_DOCUMENT_BYTES,
      config: { access: 'gm' },
      schema: {
        summary: 'Adds a pack from a file',
        ...upload,
        querystring: named.extend({
          existing: z
            .enum(ON_CLASH)
            .optional()
            .describe('If the table has a pack of its id. Default: `replace`, but `merge` for Homebrew'),
        }),
      },
    },
    async (request) => {
      const { caller, query } = request;
      const { room } = caller;
      const pack = await inSlices(readPackInSteps(await parseAside(sourceOf(request)), readingAt(caller)));
      const { ruleset, records } = room.table;
      await room.sendComposed(() => ({
        ...packCommand(pack),
        merge: merges(ruleset, query.name, records.get('pack', pack.id), pack, query.existing),
      }));
      return { pack: pack.id, name: pack.name };
    },
  );
}
