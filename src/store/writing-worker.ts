// What runs on the writing thread.
import { parentPort, workerData } from 'node:worker_threads';
import type { CommitRow } from './schema.ts';
import { appenderFor, connect } from './sqlite-connection.ts';

/** An error that crosses threads loses its code, so a failure is sent as plain data. */
export type Written = boolean[] | { message: string; code?: string };

/** Long enough to outwait the import of the largest table. */
const PATIENCE_MS = 120_000;

const connection = connect(workerData, PATIENCE_MS);
const append = appenderFor(connection);

function write(rows: CommitRow[]): Written {
  try {
    return append(rows);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { message, code };
  }
}

parentPort?.on('message', (rows: CommitRow[] | 'close') => {
  if (rows !== 'close') return parentPort?.postMessage(write(rows));
  connection.close();
  parentPort?.close();
});
