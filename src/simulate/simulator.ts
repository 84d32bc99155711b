import { randomInt, randomUUID } from 'node:crypto';
import { Piscina } from 'piscina';
import { parseFields } from '../engine/base/parse-fields.ts';
import { invalid, Refusal } from '../engine/base/refusal.ts';
import type { EngineTable } from '../engine/pipeline/table.ts';
import { partyScene } from '../engine/state/whereabouts.ts';
import { policyOf, recordsFor } from './arena.ts';
import { DEFAULT_FIGHTS, LIMITS } from './limits.ts';
import { isSettled, type Report, reportOf } from './report.ts';
import { setupSchema, type WrittenSetup } from './setup.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import type { Batch, Opened, Opening } from './worker.ts';

export interface RunOptions {
  setup?: WrittenSetup | undefined;
  fights?: number | undefined;
  seed?: number | string | undefined;
  /** Stops it early. The report then covers the fights so far, of which there is at least one. */
  signal?: AbortSignal | undefined;
  /** Stops it in the same way, this long after the first fight. */
  mostMs?: number;
  /** Stops as soon as the party's label is settled. One thread looks after every so many fights, so a seed still fixes the report. */
  untilSettled?: boolean;
  onProgress?(soFar: Report): void;
}

/** Batches are sized to take about this long, which is how soon progress shows and a cancel takes hold. */
const BATCH_MS = 100;
/** How many fights are played between two looks at whether the label is settled. */
const BETWEEN_LOOKS = 40;
const IDLE_MS = 60_000;

/** Plays fights on a pool of threads, which start when first needed. */
export class Simulator {
  private readonly threads: number;
  private readonly pool: Piscina;

  constructor(threads: number) {
    this.threads = threads;
    this.pool = new Piscina({
      // The threads run the built program, and start sooner without whatever loader this one has.
      filename: new URL('../../dist/simulate/worker.js', import.meta.url).href,
      execArgv: [],
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
    });
  }

  /** The table is read at once, and may change while the fights go on. Throws a `Refusal` if there can be none. */
  async run({ ruleset, records }: EngineTable, options: RunOptions = {}): Promise<Report> {
    const { fights = DEFAULT_FIGHTS, signal, mostMs = Infinity, onProgress, untilSettled } = options;
    policyOf(ruleset);
    if (!Number.isInteger(fights) || fights < 1 || fights > LIMITS.fights) {
      invalid(`fights: must be a whole number from 1 to ${LIMITS.fights}.`);
    }
    const setup = parseFields(setupSchema, options.setup ?? {});
    const seed = `${options.seed ?? randomInt(1e9)}`;
    const scene = setup.scene ?? partyScene(records);
    const opening: Opening = { ruleset: ruleset.id, records: recordsFor(records, scene), setup, seed };
    // Every thread loads the rules while the first stages the fight.
    const [opened]: [Opened, ...unknown[]] = await Promise.all([
      this.pool.run(opening, { name: 'open' }),
      ...Array.from({ length: this.threads - 1 }, () => this.pool.run(undefined, { name: 'wake' })),
    ]);
    if ('refusal' in opened) throw new Refusal(opened.refusal);
    const { arena, policy, sample } = opened;
    const most = Math.floor(LIMITS.size / arena.fighters.length);
    if (fights > most) invalid(`fights: at most ${most} with ${arena.fighters.length} characters.`);

    const key = randomUUID();
    const written = JSON.stringify(arena);
    const tally = emptyTally(arena.fighters.length);
    const report = (): Report => reportOf(arena, tally, { seed, policy, sample });
    const deadline = performance.now() + mostMs;
    const stopped = (): boolean => signal?.aborted || performance.now() > deadline;
    let next = 0;
    const keepBusy = async (): Promise<void> => {
      for (let size = 1; next < fights && (next === 0 || !stopped()); ) {
        // The last batches shrink, so that the threads finish together.
        size = Math.min(size, Math.ceil((fights - next) / this.threads));
        if (untilSettled) size = Math.min(size, BETWEEN_LOOKS - (next % BETWEEN_LOOKS));
        const batch: Batch = { key, arena: written, seed, from: next, to: next + size };
        next = batch.to;
        const began = performance.now();
        addTally(tally, (await this.pool.run(batch)) as Tally);
        size = Math.ceil(size * Math.min(4, BATCH_MS / (performance.now() - began)));
        onProgress?.(report());
        if (untilSettled && next % BETWEEN_LOOKS === 0 && isSettled(report())) return;
      }
    };
    await Promise.all(Array.from({ length: untilSettled ? 1 : this.threads }, keepBusy));
    return report();
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
