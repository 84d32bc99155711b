import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { CommitRow } from './schema.ts';
import type { Written } from './writing-worker.ts';

const PROGRAM = new URL('../../dist/store/writing-worker.js', import.meta.url);

/** Appends commits to a SQLite file from a thread, which starts when it is needed. */
export class WritingThread {
  private readonly file: string;
  /** In the order that they were sent, which is the order of the answers. */
  private readonly unanswered: ((written: Written) => void)[] = [];
  private worker: Worker | undefined;

  constructor(file: string) {
    this.file = file;
  }

  get isWriting(): boolean {
    return this.unanswered.length > 0;
  }

  async append(rows: readonly CommitRow[]): Promise<boolean[]> {
    this.worker ??= this.start();
    this.worker.postMessage(rows);
    const written = await new Promise<Written>((resolve) => this.unanswered.push(resolve));
    if (Array.isArray(written)) return written;
    throw Object.assign(new Error(written.message), { code: written.code });
  }

  /** Finishes what it was sent. */
  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    this.worker = undefined;
    worker.postMessage('close');
    await once(worker, 'exit');
  }

  /** A thread that fails fails the writes that it had, and the next write starts another. */
  private start(): Worker {
    return new Worker(PROGRAM, { workerData: this.file, execArgv: [] })
      .on('message', (written: Written) => this.unanswered.shift()?.(written))
      .on('error', ({ message }) => {
        this.worker = undefined;
        for (const answer of this.unanswered.splice(0)) answer({ message });
      });
  }
}
