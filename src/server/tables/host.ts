import type { FastifyBaseLogger } from 'fastify';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Store } from '../../store/store.ts';
import type { Backups } from '../backups/backups.ts';
import type { Limits } from '../base/limits.ts';
import type { Metrics } from '../base/metrics.ts';
import type { Renderer } from '../pictures/renderer.ts';
import type { MissionMaker } from '../threads/mission-maker.ts';
import type { Simulations } from '../threads/simulations.ts';

/** What every table on a server shares. */
export interface Host {
  /** Tells this server's notices from the others'. */
  id: string;
  store: Store;
  backups: Backups;
  simulations: Simulations;
  missionMaker: MissionMaker;
  renderer: Renderer;
  rulesets: readonly Ruleset[];
  limits: Limits;
  log: FastifyBaseLogger;
  metrics: Metrics;
}
