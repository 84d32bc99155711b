import type { MissionBegun, MissionSummary } from '../../server/base/protocol.ts';
import { api } from '../connection/api.ts';
import { useApi } from '../connection/use-api.ts';
import { useTable } from '../connection/use-table.ts';

/** The missions that come with this table's game, each with the way to go on to it. */
export function useShippedMissions(): (MissionSummary & { begin(): Promise<MissionBegun> })[] {
  const { id, token, ruleset } = useTable();
  const { answer: missions = [] } = useApi<MissionSummary[]>('missions');
  return missions
    .filter((mission) => mission.ruleset === ruleset.id)
    .map((mission) => ({
      ...mission,
      begin: () => api(`tables/${id}/mission?mission=${encodeURIComponent(mission.id)}`, { token, method: 'POST' }),
    }));
}
