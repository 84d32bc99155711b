import { z } from 'zod';
import { type Library, libraryOf } from '../../content/pack/library.ts';
import { previewAside, rosterAside } from '../../content/roster/aside.ts';
import { MAX_ROSTER_BYTES } from '../../content/roster/read.ts';
import { DELIMITER_NAMES, LAYOUTS } from '../../content/roster/rows.ts';
import { ROSTER_FORMATS, rosterFor } from '../../content/roster/write.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { GM, PARTY } from '../../engine/state/kinds.ts';
import { isSecretEntry } from '../../engine/state/packs.ts';
import { deny } from '../base/failure.ts';
import { type Api, takeFiles } from '../http/api.ts';
import { download, named, readingAt, sourceOf, upload } from '../http/content-files.ts';
import type { Caller } from '../tables/caller.ts';

/** Every table's files wait for the same thread, and a player takes only one character. */
const PLAYER_BYTES = 128 * 1024;

/** What a seat's roster may name. A player's names nothing that the compendium keeps from them. */
function libraryFor(caller: Caller): Library {
  const packs = readingAt(caller).base(caller.room.table.ruleset);
  if (caller.seat === GM) return libraryOf(packs);
  const open = packs.map(({ entries }) => {
    const shelves = Object.entries(entries).map(([category, shelf]) => [
      category,
      Object.fromEntries(Object.entries(shelf).filter(([, fields]) => !isSecretEntry(category, fields))),
    ]);
    return { characters: {}, enemies: {}, entries: Object.fromEntries(shelves) };
  });
  return libraryOf(open);
}

export function rosterRoutes(api: Api): void {
  takeFiles(api);

  api.get(
    '/api/tables/:id/roster',
    {
      config: { access: 'seat' },
      schema: {
        summary: 'The sheets that this seat may read, as a file',
        querystring: z.object({
          format: z.enum(ROSTER_FORMATS).default('csv'),
          side: z.string().optional().describe('Only this side'),
        }),
      },
    },
    async ({ caller, query: { format, side } }, reply) => {
      const { table } = caller.room;
      const all = rosterFor(table.situation(), caller.seat);
      const characters = all.filter(({ sheet }) => side === undefined || sheet.side === side);
      const bytes = await rosterAside(table.ruleset, { characters, library: libraryFor(caller), format });
      return download(reply, 'roster', format, bytes);
    },
  );

  api.post(
    '/api/tables/:id/roster',
    {
      bodyLimit: MAX_ROSTER_BYTES,
      config: { access: 'player' },
      schema: {
        summary: 'Reads a roster into sheets for `add-character`, and changes nothing',
        ...upload,
        querystring: named.extend({
          delimiter: z.enum(DELIMITER_NAMES).optional().describe('What parts the cells'),
          layout: z.enum(LAYOUTS).optional().describe('Whether characters are rows or columns'),
          sheet: z.string().max(255).optional().describe("A workbook's sheet, or `*` for all"),
          whole: z.stringbool().optional().describe('Give each sheet with every field, as the table will hold it'),
        }),
      },
    },
    async (request, reply) => {
      const { caller } = request;
      const { ruleset, records } = caller.room.table;
      const { delimiter, layout, sheet, whole } = request.query;
      const source = sourceOf(request);
      if (caller.seat !== GM && source.bytes.length > PLAYER_BYTES)
        deny('too-large', `A player's roster may take ${PLAYER_BYTES / 1024} KB. Paste the cells of your character.`);
      const { gm, sides: own } = viewerOf(records, caller.seat);
      const [side = PARTY] = own;
      const sides = gm ? [...new Set([...records.all('profile').values()].map((profile) => profile.side))] : own;
      const job = { source, library: libraryFor(caller), sides, answers: { delimiter, layout, sheet } };
      const preview = await previewAside(ruleset, { ...job, whole: whole ? { side } : undefined });
      return reply.type('application/json; charset=utf-8').send(preview);
    },
  );
}
