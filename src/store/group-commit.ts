import { setImmediate } from 'node:timers/promises';
import { type Database, StoreError } from './database.ts';
import type { CommitRow } from './schema.ts';

interface Waiting {
  row: CommitRow;
  resolve(kept: boolean): void;
  reject(error: StoreError): void;
}

/** Commits that arrive together, from any tables, share one transaction and so one wait for the disk. */
export class GroupCommit {
  private readonly database: Pick<Database, 'append'>;
  private waiting: Waiting[] = [];
  private writing = false;

  constructor(database: Pick<Database, 'append'>) {
    this.database = database;
  }

  append(row: CommitRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      // Lets every socket that is ready be read first.
      await setImmediate();
      await this.write(this.waiting.splice(0));
    }
    this.writing = false;
  }

  private async write(group: Waiting[]): Promise<void> {
    try {
      const kept = await this.database.append(group.map(({ row }) => row));
      for (const [index, { resolve }] of group.entries()) resolve(kept[index] === true);
    } catch (error) {
      // One table's damaged pages must not fail the commits that happened to travel with its own.
      if (group.length > 1) await Promise.all(group.map((one) => this.write([one])));
      else group[0]?.reject(new StoreError(error));
    }
  }
}
