import type { FastifyBaseLogger } from 'fastify';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Store } from '../store/store.ts';
import type { Backups } from './backups.ts';
import type { Forecasts } from './forecasts.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';

/** What every table on a server shares. */
export interface Host {
  /** Tells this server's notices from the others'. */
  id: string;
  store: Store;
  backups: Backups;
  forecasts: Forecasts;
  rulesets: readonly Ruleset[];
  limits: Limits;
  log: FastifyBaseLogger;
  metrics: Metrics;
}
