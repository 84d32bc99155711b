import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { aside } from '../files/aside.ts';
import { holdsMoreThan } from '../files/parse.ts';
import { previewBytes, type ReadJob, rosterBytes, type WriteJob } from './jobs.ts';

const WORKER = 'roster/worker.js';
/** Too small to hold anybody up, and much quicker than starting a thread. Two bytes can be a character. */
const SMALL = { fileBytes: 128, values: 2_000, textBytes: 64 * 1024 };

export async function previewAside(ruleset: Ruleset, job: ReadJob): Promise<Uint8Array> {
  if (job.source.bytes.length <= SMALL.fileBytes) return previewBytes(ruleset, job);
  // A copy, because a view takes the whole of its buffer with it.
  const bytes = new Uint8Array(job.source.bytes);
  return aside(WORKER, 'read', { ...job, source: { ...job.source, bytes }, game: ruleset.id }, [bytes]);
}

export async function rosterAside(ruleset: Ruleset, job: WriteJob): Promise<Uint8Array> {
  if (!holdsMoreThan(job.characters, SMALL.values, SMALL.textBytes)) return rosterBytes(ruleset, job);
  return aside(WORKER, 'write', { ...job, game: ruleset.id });
}
