import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { companyAt } from '../../generate/missions/company.ts';
import { missionOrder } from '../../generate/missions/order.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import type { Making, MissionBegun } from '../base/protocol.ts';
import type { Api } from '../http/api.ts';
import { beginMission, requireMayGoOn } from '../missions/mission-files.ts';

export function generatedMissionRoutes(api: Api): void {
  const { missionMaker, rulesets } = api.lobby.host;

  api.post(
    '/api/generated-mission',
    {
      config: { access: 'host' },
      schema: {
        summary: "Makes a mission for a game's ready characters. Ask again until the answer has its briefing",
        body: missionOrder.extend({ ruleset: field.id }),
      },
    },
    ({ body: { ruleset, ...order } }): Promise<Making> =>
      missionMaker.making({ ruleset: rulesetFor(ruleset, rulesets).id, order }),
  );

  api.post(
    '/api/tables/:id/generated-mission',
    {
      config: { access: 'keeper' },
      schema: {
        summary: "Makes a mission for this table's party. Ask again until the answer has its briefing",
        body: missionOrder.extend({ begin: z.boolean().optional().describe('Waits for it, and goes on to it') }),
      },
    },
    async ({ caller: { room }, body: { begin, ...order }, socket }): Promise<Making | MissionBegun> => {
      requireMayGoOn(room);
      const wish = {
        ruleset: room.table.ruleset.id,
        order,
        company: companyAt(room.table.situation()),
        table: room.id,
      };
      if (!begin) return missionMaker.making(wish);
      const { mission } = await missionMaker.made(wish, () => !socket.destroyed);
      return beginMission(room, mission);
    },
  );
}
