// Odds and simulations are the costliest things that a seat can ask for, so here they are bounded.

import { availableParallelism } from 'node:os';
import type { FastifyBaseLogger } from 'fastify';
import { invalid, invalidField, Refusal } from '../../engine/base/refusal.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import { DEFAULT_FIGHTS } from '../../simulate/limits.ts';
import type { Report } from '../../simulate/report.ts';
import type { RunOptions, Simulator } from '../../simulate/simulator.ts';
import { deny, failureOf, serverIsStopping } from '../base/failure.ts';
import type { Limits } from '../base/limits.ts';
import type { Progress, Rating } from '../base/protocol.ts';
import { Queue } from '../base/queue.ts';
import { newId } from '../base/secrets.ts';

/** As much of a room as a simulation needs. */
interface SimulatedRoom {
  id: string;
  table: EngineTable;
  host: { log: FastifyBaseLogger };
}

interface Run {
  room: SimulatedRoom;
  progress: Progress;
  stop: AbortController;
  /** Fires when nobody has asked for a while. */
  neglect: NodeJS.Timeout;
}

const NEGLECT_MS = 10_000;
const KEPT_RUNS = 50;
const RATING = { fights: 500, seed: 0, mostMs: 5_000, untilSettled: true };
const FEWEST_FOR_A_LABEL = 40;
/** One core is left to the tables. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

export class Simulations {
  private readonly limits: Limits;
  private readonly runs = new Map<string, Run>();
  private readonly queues = new WeakMap<object, Queue>();
  private simulator: Promise<Simulator> | undefined;
  private isClosed = false;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  private async simulate({ table }: SimulatedRoom, options: RunOptions): Promise<Report> {
    this.simulator ??= import('../../simulate/simulator.ts').then(({ Simulator }) => new Simulator(THREADS));
    const simulator = await this.simulator;
    if (this.isClosed) serverIsStopping();
    return simulator
      .run(table, options)
      .catch((thrown) => (this.isClosed ? serverIsStopping() : Promise.reject(thrown)));
  }

  /** Work for one `owner` is done a piece at a time. */
  async inTurn<Result>(owner: object, work: () => Result | Promise<Result>): Promise<Result> {
    const queue = this.queues.get(owner) ?? new Queue();
    if (queue.length >= this.limits.forecastsWaiting) deny('too-many', 'Too many questions about odds are waiting.', 1);
    this.queues.set(owner, queue);
    return queue.add(work);
  }

  start(
    room: SimulatedRoom,
    { setup, seed, fights = DEFAULT_FIGHTS }: Pick<RunOptions, 'setup' | 'fights' | 'seed'>,
  ): string {
    const { simulatedFights, simulationsAtOnce, simulationsATable, simulationMs } = this.limits;
    if (fights > simulatedFights) invalid(`fights: at most ${simulatedFights} at a table.`);
    const running = [...this.runs.values()].filter(({ progress }) => !progress.done);
    if (running.filter((run) => run.room === room).length >= simulationsATable) {
      deny('too-many', `A table runs at most ${simulationsATable} simulations at once.`, 1);
    }
    if (running.length >= simulationsAtOnce) deny('too-many', 'The server is busy with other simulations.', 5);
    for (const [id, run] of this.runs) if (run.progress.done && this.runs.size >= KEPT_RUNS) this.runs.delete(id);

    const id = newId();
    const stop = new AbortController();
    const neglect = setTimeout(() => (run.progress.done ? this.runs.delete(id) : stop.abort()), NEGLECT_MS).unref();
    const run: Run = { room, stop, neglect, progress: { done: false } };
    this.runs.set(id, run);
    const onProgress = (report: Report): void => {
      run.progress = { done: false, report };
    };
    this.simulate(room, { setup, seed, fights, mostMs: simulationMs, signal: stop.signal, onProgress })
      .then(
        (report) => ({ report }),
        (thrown) => ({ problem: failureOf(thrown, room.host.log, room.id).message }),
      )
      .then((ending) => {
        run.progress = { done: true, ...ending };
        neglect.refresh();
      });
    return id;
  }

  progress(room: SimulatedRoom, id: string, cancel: boolean): Progress {
    const run = this.runs.get(id);
    if (run?.room.id !== room.id) return deny('not-found', 'That simulation is no longer kept. Run it again.');
    run.neglect.refresh();
    if (cancel) run.stop.abort();
    return run.progress;
  }

  /** Ratings take their turn across the whole server. */
  rate(room: SimulatedRoom, scene: string): Promise<Rating> {
    if (!room.table.records.get('scene', scene)) invalidField('scene', `there is no scene "${scene}".`);
    return this.inTurn(this, async () => {
      try {
        const { difficulty, chances, fights } = await this.simulate(room, { ...RATING, setup: { scene } });
        return fights < FEWEST_FOR_A_LABEL ? {} : { difficulty, wins: chances[PARTY]?.chance };
      } catch (thrown) {
        if (thrown instanceof Refusal) return {};
        throw thrown;
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const { stop } of this.runs.values()) stop.abort();
    await (await this.simulator)?.close();
  }
}
