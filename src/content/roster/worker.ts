import { move } from 'piscina';
import { rulesetFor } from '../../rulesets/index.ts';
import { orFaults } from '../files/aside.ts';
import { previewBytes, type ReadJob, rosterBytes, type WriteJob } from './jobs.ts';

export function read(job: ReadJob & { game: string }): Promise<unknown> {
  return orFaults(async () => move(await previewBytes(rulesetFor(job.game), job)));
}

export function write(job: WriteJob & { game: string }): Promise<unknown> {
  return orFaults(() => move(rosterBytes(rulesetFor(job.game), job)));
}
