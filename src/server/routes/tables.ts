import { z } from 'zod';
import { invalid } from '../../engine/base/refusal.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import type { CreatedTable, TableSummary } from '../base/protocol.ts';
import type { Api } from '../http/api.ts';
import { shippedMissions } from '../missions/shipped-missions.ts';
import { claimsAt } from '../tables/claims.ts';
import { setUpTable, tableOrder } from '../tables/new-table.ts';

export const createdTable = z.object({
  id: z.string(),
  token: z.string().describe("The GM's, or with no GM a player's"),
  invite: z.string(),
  seat: z.string().optional().describe("With no GM, that player's seat"),
}) satisfies z.ZodType<CreatedTable>;

export function tableRoutes(api: Api): void {
  const { lobby } = api;
  const { store, rulesets, limits, missionMaker } = lobby.host;

  api.post(
    '/api/tables',
    {
      config: { access: 'host', rateLimit: { max: limits.tablesAMinute } },
      schema: {
        summary: "Makes a table, and gives the GM's seat, or with `solo` a player's",
        body: tableOrder,
        response: { 200: createdTable },
      },
    },
    async ({ body, socket }) => {
      if (body.mission && body.generate) invalid('A table begins with `mission` or with `generate`, not both.');
      if (body.mission) await shippedMissions(rulesets.filter(({ id }) => id === body.ruleset));
      const wish = body.generate && { ruleset: rulesetFor(body.ruleset, rulesets).id, order: body.generate };
      const made = wish && (await missionMaker.made(wish, () => !socket.destroyed));
      return lobby.add(() => setUpTable(body, rulesets, made?.mission).save(store));
    },
  );

  api.get(
    '/api/tables/:id/summary',
    { config: { access: 'seat' }, schema: { summary: 'Whether the table is waiting for this seat' } },
    async ({ caller: { room, seat } }): Promise<TableSummary> => {
      const { table, combat, characters, pending, me } = viewOf(room.table, seat);
      const acting = combat?.turn === undefined ? undefined : characters[combat.turn];
      const myTurn =
        acting !== undefined &&
        !acting.auto &&
        (acting.player === undefined ? me.role === 'gm' : acting.player === seat);
      const claims = seat === keeperOf(room.table.records) ? await claimsAt(room) : [];
      const waiting = Object.values(pending).filter(({ mine }) => mine).length + claims.length;
      return { name: table.name, ruleset: table.ruleset, myTurn, waiting };
    },
  );

  api.delete(
    '/api/tables/:id',
    { config: { access: 'keeper' }, schema: { summary: 'Deletes the table, with its log and pictures' } },
    async ({ caller }) => {
      await lobby.delete(caller.room.id);
      return { ok: true };
    },
  );
}
