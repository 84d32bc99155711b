import type { Api } from '../http/api.ts';
import { claimRoutes } from './claims.ts';
import { discordRoutes } from './discord.ts';
import { generatedMissionRoutes } from './generated-missions.ts';
import { liveRoutes } from './live.ts';
import { logRoutes } from './log.ts';
import { missionRoutes } from './missions.ts';
import { packRoutes } from './packs.ts';
import { pictureViewRoutes } from './picture-views.ts';
import { pictureRoutes } from './pictures.ts';
import { playRoutes } from './play.ts';
import { rememberedRoutes } from './remembered.ts';
import { rosterRoutes } from './rosters.ts';
import { rulesetRoutes } from './rulesets.ts';
import { seatRoutes } from './seats.ts';
import { statusRoutes } from './status.ts';
import { storageRoutes } from './storage.ts';
import { tableFileRoutes } from './table-files.ts';
import { tableRoutes } from './tables.ts';

/** Each gets a scope of its own. */
export const ROUTES: ((api: Api) => void | Promise<void>)[] = [
  statusRoutes,
  rulesetRoutes,
  tableRoutes,
  tableFileRoutes,
  storageRoutes,
  seatRoutes,
  claimRoutes,
  rememberedRoutes,
  playRoutes,
  logRoutes,
  discordRoutes,
  pictureRoutes,
  pictureViewRoutes,
  missionRoutes,
  generatedMissionRoutes,
  packRoutes,
  rosterRoutes,
  liveRoutes,
];
