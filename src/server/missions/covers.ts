// What the home page shows of a mission. It is cut from a player's view on arrival, so it can give nothing away.
import type { Mission } from '../../content/mission/mission.ts';
import { openingOf } from '../../content/mission/shipped.ts';
import { trialTable } from '../../content/pack/setup.ts';
import type { Work } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { inSlices } from '../../store/slices.ts';
import type { MissionCover } from '../base/protocol.ts';
import { shippedMissions } from './shipped-missions.ts';

const made = new WeakMap<Mission, Promise<MissionCover>>();

function* coverInSteps(ruleset: Ruleset, mission: Mission): Work<MissionCover> {
  const table = trialTable(ruleset);
  for (const command of openingOf(ruleset, mission)) {
    yield;
    table.setUp(command);
  }
  yield;
  const { me, scenes, characters, features, walls, doors, lights, fog } = viewOf(table.table, table.sit('Player'));
  const heroes = Object.values(characters).flatMap(({ open, name, face = '' }) => (open ? { name, face } : []));
  const { map, light = 'day' } = scenes[me.scene ?? ''] ?? {};
  const place = map && {
    map,
    light,
    features: Object.values(features).filter(({ kind }) => kind !== 'label'),
    walls: Object.values(walls),
    doors: Object.values(doors),
    lights: Object.values(lights).flatMap(({ at, radius, out }) => (out ? [] : { at, radius })),
    explored: fog?.explored,
  };
  return { ruleset: ruleset.id, mission: mission.id, heroes, place };
}

export async function missionCovers(rulesets: readonly Ruleset[]): Promise<MissionCover[]> {
  const covers: MissionCover[] = [];
  for (const ruleset of rulesets) {
    for (const mission of await shippedMissions([ruleset])) {
      const cover = made.get(mission) ?? inSlices(coverInSteps(ruleset, mission));
      made.set(mission, cover);
      covers.push(await cover);
    }
  }
  return covers;
}
