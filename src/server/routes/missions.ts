import { z } from 'zod';
import { MAX_ARCHIVE_BYTES } from '../../content/mission/archive.ts';
import { missionNamed } from '../../content/mission/shipped.ts';
import type { MissionBegun, MissionSummary } from '../base/protocol.ts';
import { type Api, takeFiles } from '../http/api.ts';
import { download, named, sourceOf, upload } from '../http/content-files.ts';
import { missionCovers } from '../missions/covers.ts';
import { beginMission, readMissionFile, requireMayGoOn, saveMission } from '../missions/mission-files.ts';
import { shippedMissions } from '../missions/shipped-missions.ts';

export function missionRoutes(api: Api): void {
  takeFiles(api);

  api.get('/api/missions', { config: { access: 'anyone' }, schema: { summary: 'The missions that ship' } }, async () =>
    (await shippedMissions(api.lobby.host.rulesets)).map(
      ({ id, name, ruleset, description, houseRules }): MissionSummary => ({
        id,
        name,
        ruleset,
        description,
        houseRules,
      }),
    ),
  );

  api.get(
    '/api/mission-covers',
    { config: { access: 'anyone' }, schema: { summary: "Each shipped mission's heroes and opening view" } },
    () => missionCovers(api.lobby.host.rulesets),
  );

  api.get(
    '/api/tables/:id/mission',
    {
      config: { access: 'gm' },
      schema: { summary: "The table's preparation, as a mission file: a zip if it has pictures" },
    },
    async ({ caller }, reply) => {
      const { format, bytes } = await saveMission(caller.room);
      return download(reply, 'mission', format, bytes);
    },
  );

  api.post(
    '/api/tables/:id/mission',
    {
      bodyLimit: MAX_ARCHIVE_BYTES,
      config: { access: 'keeper' },
      schema: {
        summary: 'Clears the table and sets a mission for the same party: the file sent, or one that ships',
        ...upload,
        querystring: named.extend({ mission: z.string().optional().describe('The id of one that ships') }),
      },
    },
    async (request): Promise<MissionBegun> => {
      const { caller, query } = request;
      const { room } = caller;
      requireMayGoOn(room);
      if (query.mission !== undefined) {
        await shippedMissions([room.table.ruleset]);
        return beginMission(room, missionNamed(room.table.ruleset, query.mission));
      }
      const { mission, missingPictures } = await readMissionFile(caller, sourceOf(request));
      return { ...(await beginMission(room, mission)), missingPictures };
    },
  );
}
