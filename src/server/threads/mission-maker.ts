// Generated missions take seconds each, so they are made on other threads, a few at a time, and only while wanted.
// An order names its mission, so asking again is how a client follows the work, and any server gives the same answer.
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Commission, MadeMission } from '../../generate/missions/worker.ts';
import { deny, serverIsStopping } from '../base/failure.ts';
import type { Limits } from '../base/limits.ts';
import type { Making } from '../base/protocol.ts';
import { hashOf } from '../base/secrets.ts';

export type Wish = Omit<Commission, 'progress'> & { table?: string };

interface Job {
  progress: Float32Array;
  stop: AbortController;
  /** Fires when nobody has asked for a while. */
  neglect: NodeJS.Timeout;
  outcome: Promise<MadeMission>;
  isDone: boolean;
}

const KEPT = 20;
const IDLE_MS = 60_000;
/** How long a question waits for the mission before it is answered with progress. */
const PATIENCE_MS = 400;
/** One core is left to the tables. */
const THREADS = Math.min(2, Math.max(1, availableParallelism() - 1));

/** A pack can be large, and its edition changes whenever it does. */
function keyOf({ ruleset, order: { seed, kind, difficulty }, company, table }: Wish): string {
  const editions = company?.packs.map(({ edition }) => edition?.gm);
  return hashOf(
    JSON.stringify([ruleset, seed, kind, difficulty, table, company?.party, company?.houseRules, editions]),
  );
}

export class MissionMaker {
  private readonly limits: Limits;
  private readonly jobs = new Map<string, Job>();
  private pool: Piscina | undefined;
  private idle: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  private async run(commission: Commission, stop: AbortController): Promise<MadeMission> {
    if (this.isClosed) serverIsStopping();
    this.pool ??= new Piscina({
      filename: new URL('../../../dist/generate/missions/worker.js', import.meta.url).href,
      execArgv: [],
      // With none, the pool would not replace a thread that was stopped, and the next in line would never begin.
      minThreads: 1,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
    });
    const deadline = setTimeout(() => stop.abort(), this.limits.missionMs);
    try {
      const made: MadeMission | { problem: string } = await this.pool.run(commission, { signal: stop.signal });
      return 'problem' in made ? deny('invalid', made.problem) : made;
    } catch (thrown) {
      if (this.isClosed) serverIsStopping();
      if (stop.signal.aborted) deny('too-large', 'The mission took too long to make, and was given up.');
      throw thrown;
    } finally {
      clearTimeout(deadline);
      clearTimeout(this.idle);
      this.idle = setTimeout(() => this.releaseThreads(), IDLE_MS).unref();
    }
  }

  private get unfinished(): number {
    return [...this.jobs.values()].filter(({ isDone }) => !isDone).length;
  }

  private releaseThreads(): void {
    if (this.unfinished > 0) return;
    void this.pool?.destroy();
    this.pool = undefined;
  }

  private start(key: string, wish: Wish): Job {
    const { jobs, limits } = this;
    if (this.unfinished >= limits.missionsAtOnce) deny('too-many', 'The server is busy making other missions.', 3);
    for (const [old, { isDone }] of jobs) if (isDone && jobs.size >= KEPT) jobs.delete(old);
    const [progress, stop] = [new Float32Array(new SharedArrayBuffer(4)), new AbortController()];
    const outcome = this.run({ ...wish, progress }, stop);
    const neglect = setTimeout(() => job.isDone || stop.abort(), limits.missionNeglectMs).unref();
    const job: Job = { progress, stop, neglect, outcome, isDone: false };
    jobs.set(key, job);
    outcome.then(
      () => {
        job.isDone = true;
      },
      () => jobs.delete(key),
    );
    return job;
  }

  private async ask(wish: Wish): Promise<MadeMission | number> {
    const key = keyOf(wish);
    const job = this.jobs.get(key) ?? this.start(key, wish);
    job.neglect.refresh();
    const made = await Promise.race([job.outcome, sleep(PATIENCE_MS)]);
    job.neglect.refresh();
    return made ?? job.progress[0] ?? 0;
  }

  /** All that a browser is told. */
  async making(wish: Wish): Promise<Making> {
    const answer = await this.ask(wish);
    return typeof answer === 'number' ? { progress: answer } : { progress: 1, briefing: answer.briefing };
  }

  async made(wish: Wish, isWanted: () => boolean): Promise<MadeMission> {
    while (isWanted()) {
      const answer = await this.ask(wish);
      if (typeof answer !== 'number') return answer;
    }
    return deny('invalid', 'The request was withdrawn.');
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idle);
    await this.pool?.destroy();
  }
}
