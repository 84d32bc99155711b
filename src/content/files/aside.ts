// Reading or writing a large file takes seconds, so a server leaves it to another thread, one file at a time.
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { ContentError, type Fault } from './fault.ts';

/** A thread can only run what has been built, even when its caller runs from the source, as in a test. */
const BUILT = new URL('../../../dist/content/', import.meta.url);

let pool: Piscina | undefined;

/** Runs the function `name` of a module under `content/` on the thread. The buffers of `handed` go with it. */
export async function aside<Result>(
  module: string,
  name: string,
  task: unknown,
  handed: Uint8Array[] = [],
): Promise<Result> {
  pool ??= new Piscina({ execArgv: [], minThreads: 0, maxThreads: 1 });
  const transferList = handed.map(({ buffer }) => buffer as ArrayBuffer);
  const result: Result | Fault[] = await pool.run(task, { filename: new URL(module, BUILT).href, name, transferList });
  if (Array.isArray(result)) throw new ContentError(result);
  // Taking in the answer has been work enough for one turn.
  await setImmediate();
  return result;
}

/** For such a function. An error loses its class and its fields between threads, so faults go back as a value. */
export async function orFaults<T>(work: () => T | Promise<T>): Promise<T | Fault[]> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    throw error;
  }
}
