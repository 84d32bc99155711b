import { z } from 'zod';
import { packCommand, packText, readPack } from '../../content/pack.ts';
import { parseAside } from '../../content/parse-aside.ts';
import { MAX_FILE_BYTES } from '../../content/source.ts';
import { GM } from '../../engine/kinds.ts';
import { type Api, takeFiles } from '../api.ts';
import { download, readingAt, sourceOf, upload } from '../content-files.ts';
import { deny } from '../failure.ts';
import { newId } from '../secrets.ts';

export function packRoutes(api: Api): void {
  takeFiles(api);

  api.get(
    '/api/tables/:id/pack',
    {
      config: { access: 'gm' },
      schema: { summary: "One of the table's packs, as a file", querystring: z.object({ pack: z.string() }) },
    },
    ({ sitting, query }, reply) => {
      const { records, ruleset } = sitting.room.table;
      const pack = records.get('pack', query.pack) ?? deny('not-found', 'There is no such pack.');
      return download(reply, 'pack', 'yaml', packText(ruleset, query.pack, pack));
    },
  );

  api.post(
    '/api/tables/:id/pack',
    { bodyLimit: MAX_FILE_BYTES, config: { access: 'gm' }, schema: { summary: 'Adds a pack from a file', ...upload } },
    async (request) => {
      const { sitting } = request;
      const pack = readPack(await parseAside(sourceOf(request)), readingAt(sitting));
      await sitting.room.send(GM, { id: newId(), ...packCommand(pack) });
      return { pack: pack.id, name: pack.name };
    },
  );
}
