import { z } from 'zod';
import { describeFault } from '../../content/fault.ts';
import { libraryOf } from '../../content/library.ts';
import { parseAside } from '../../content/parse-aside.ts';
import { isDocument, readRoster } from '../../content/roster/read.ts';
import { ROSTER_FORMATS, rosterFor, rosterText } from '../../content/roster/write.ts';
import { MAX_FILE_BYTES } from '../../content/source.ts';
import { GM } from '../../engine/kinds.ts';
import { type Api, takeFiles } from '../api.ts';
import { download, readingAt, sourceOf, upload } from '../content-files.ts';
import { deny } from '../failure.ts';
import type { RosterPreview } from '../protocol.ts';

/** Reading holds up every table on the server, and a player takes only one character. */
const PLAYER_BYTES = 128 * 1024;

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
    ({ sitting: { room, seat }, query: { format, side } }, reply) => {
      const all = rosterFor(room.table.situation(), seat);
      const wanted = all.filter(({ sheet }) => side === undefined || sheet.side === side);
      return download(reply, 'roster', format, rosterText(room.table.ruleset, wanted, format));
    },
  );

  api.post(
    '/api/tables/:id/roster',
    {
      bodyLimit: MAX_FILE_BYTES,
      config: { access: 'player' },
      schema: { summary: 'Reads a roster into sheets for `add-character`, and changes nothing', ...upload },
    },
    async (request): Promise<RosterPreview> => {
      const { sitting } = request;
      const { ruleset } = sitting.room.table;
      const source = sourceOf(request);
      if (sitting.seat !== GM && source.bytes.length > PLAYER_BYTES)
        deny('too-large', `A player's roster may take ${PLAYER_BYTES / 1024} KB.`);
      const whole = libraryOf(readingAt(sitting).base(ruleset));
      const library = sitting.seat === GM ? whole : { ...whole, characters: {}, enemies: {} };
      const { characters, warnings } = readRoster(isDocument(source) ? await parseAside(source) : source, {
        ruleset,
        library,
      });
      return { characters, warnings: warnings.map(describeFault) };
    },
  );
}
