import { ContentError, type Fault } from './fault.ts';
import { type Parsed, parseSource } from './parse.ts';
import type { Source } from './source.ts';

/** An error loses its class and its fields on the way between threads, so faults go back as a value. */
export default function parseOrFaults(source: Source): Parsed | Fault[] {
  try {
    return parseSource(source);
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    throw error;
  }
}
