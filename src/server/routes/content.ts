// Packs, missions and rosters, in and out. A file's `name` is for its format and for the faults that cite it.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MAX_FILE_BYTES, type Source, SourceDocument } from '../../content/document.ts';
import { describeFault } from '../../content/fault.ts';
import { libraryOf } from '../../content/library.ts';
import { readMission } from '../../content/mission.ts';
import { missionText } from '../../content/mission-text.ts';
import { packCommand, packText, type Reading, readPack } from '../../content/pack.ts';
import { readRoster } from '../../content/roster/read.ts';
import { ROSTER_FORMATS, rosterFor, rosterText } from '../../content/roster/write.ts';
import { sequelCommand } from '../../content/sequel.ts';
import { missionNamed, missionsOf, startersOf } from '../../content/shipped.ts';
import { GM } from '../../engine/kinds.ts';
import { packsOf } from '../../engine/packs.ts';
import { type Api, fileOf, takeFiles } from '../api.ts';
import { deny } from '../failure.ts';
import type { Sitting } from '../lobby.ts';
import { described } from '../openapi.ts';
import type { MissionSummary, RosterPreview } from '../protocol.ts';
import { newId } from '../secrets.ts';

const named = z.object({ name: z.string().max(255).default('file') });
const upload = { consumes: ['application/octet-stream'], body: described.file, querystring: named };
const TYPES = { csv: 'text/csv', tsv: 'text/tab-separated-values', json: 'application/json', yaml: 'application/yaml' };

function sourceOf(request: FastifyRequest & { query: { name: string } }): Source {
  return { name: request.query.name, bytes: fileOf(request) };
}

/** A file may borrow from the table's own packs, and from the starter pack even if the GM has removed it. */
function readingAt({ room: { table } }: Sitting): Reading {
  const own = packsOf(table.records).map(([, pack]) => pack);
  return { games: [table.ruleset], base: (ruleset) => [...startersOf(ruleset), ...own] };
}

function download(reply: FastifyReply, name: string, format: keyof typeof TYPES, text: string): FastifyReply {
  reply.header('content-disposition', `attachment; filename="${name}.${format}"`);
  return reply.type(`${TYPES[format]}; charset=utf-8`).send(text);
}

export function missionRoutes(api: Api): void {
  takeFiles(api);

  api.get('/api/missions', { config: { access: 'anyone' }, schema: { summary: 'The missions that ship' } }, () =>
    api.lobby.host.rulesets
      .flatMap(missionsOf)
      .map(({ id, name, ruleset, description }): MissionSummary => ({ id, name, ruleset, description })),
  );

  api.get(
    '/api/tables/:id/mission',
    { config: { access: 'gm' }, schema: { summary: "The table's preparation, as a mission file" } },
    ({ sitting }, reply) => download(reply, 'mission', 'yaml', missionText(sitting.room.table.situation())),
  );

  api.post(
    '/api/tables/:id/mission',
    {
      bodyLimit: MAX_FILE_BYTES,
      config: { access: 'gm' },
      schema: {
        summary: 'Clears the table and sets a mission for the same party: the file sent, or one that ships',
        ...upload,
        querystring: named.extend({ mission: z.string().optional().describe('The id of one that ships') }),
      },
    },
    (request) => {
      const { sitting, query } = request;
      const { room } = sitting;
      const mission =
        query.mission === undefined
          ? readMission(new SourceDocument(sourceOf(request)), readingAt(sitting))
          : missionNamed(room.table.ruleset, query.mission);
      return room.send(GM, { id: newId(), ...sequelCommand(room.table.situation(), mission) });
    },
  );
}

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
      const pack = readPack(new SourceDocument(sourceOf(request)), readingAt(sitting));
      await sitting.room.send(GM, { id: newId(), ...packCommand(pack) });
      return { pack: pack.id, name: pack.name };
    },
  );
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
    (request): RosterPreview => {
      const { sitting } = request;
      const { ruleset } = sitting.room.table;
      const whole = libraryOf(readingAt(sitting).base(ruleset));
      const library = sitting.seat === GM ? whole : { ...whole, characters: {}, enemies: {} };
      const { characters, warnings } = readRoster(sourceOf(request), { ruleset, library });
      return { characters, warnings: warnings.map(describeFault) };
    },
  );
}
