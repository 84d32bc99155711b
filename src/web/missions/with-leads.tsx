import type { ReactNode } from 'react';
import { numbered } from '../ui/numbered.ts';

/** A paragraph's opening words in capitals, such as "THE BRIDGE". */
const LEAD = /^(\p{Lu}[\p{Lu}'’ -]+\p{Lu})(?!\p{L})/mu;

/** Notes are read in a hurry, so what the eye looks for is in bold. */
export function withLeads(notes: string): ReactNode[] {
  return numbered(notes.split(LEAD)).map(([at, part]) => (at % 2 ? <b key={at}>{part}</b> : part));
}
