// What is asked of the generator, and what may be said of the result before it is played.
import { z } from 'zod';
import type { Library } from '../../content/pack/library.ts';
import { type MissionKind, missionKind } from '../../content/pack/mission-parts.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import type { Difficulty } from '../../simulate/report.ts';

export const DIFFICULTIES = ['trivial', 'easy', 'fair', 'hard', 'deadly'] as const satisfies Difficulty[];
const MOST_SEED = Number.MAX_SAFE_INTEGER;

export const missionOrder = z.object({
  seed: z.coerce.number().int().min(-MOST_SEED).max(MOST_SEED),
  kind: missionKind.optional().describe('Default: chosen by the seed'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('Default: fair'),
});
export type MissionOrder = z.output<typeof missionOrder>;

/** The table that a mission is made for. Plain data, so it can be sent to another thread. */
export interface Company {
  /** Sheets by id. With none, the ready characters play. */
  party: Record<string, Fields>;
  houseRules: Fields;
  packs: (Library & Pick<Pack, 'edition'>)[];
}

/** Holds no secret of the mission. */
export interface Briefing {
  name: string;
  kind: MissionKind;
  text: string;
  client: { name: string; face?: string };
  objectives: string[];
  /** What was asked for, unless no enemies could be found to match. */
  difficulty: Difficulty;
}
