// Makes a mission on a thread of its own.
import { ContentError } from '../../content/files/fault.ts';
import type { Mission } from '../../content/mission/mission.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { generateMission } from './generate-mission.ts';
import type { Briefing, Company, MissionOrder } from './order.ts';
import { readGenerated } from './read-generated.ts';

export interface Commission {
  ruleset: string;
  order: MissionOrder;
  company?: Company;
  /** Shared memory. Its one number runs from 0 to 1. */
  progress: Float32Array;
}

export interface MadeMission {
  mission: Mission;
  briefing: Briefing;
}

/** An error loses its class between threads, so a refusal goes back as a value. */
export default function make({ order, company, progress, ...game }: Commission): MadeMission | { problem: string } {
  const ruleset = rulesetFor(game.ruleset);
  try {
    const onProgress = (done: number): void => void progress.fill(done);
    const { written, briefing } = generateMission(ruleset, order, { company, onProgress });
    return { mission: readGenerated(ruleset, written, company?.packs), briefing };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { problem: thrown.reason.message };
    if (thrown instanceof ContentError) return { problem: thrown.message };
    throw thrown;
  }
}
