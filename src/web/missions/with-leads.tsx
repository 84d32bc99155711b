import type { ReactNode } from 'react';

/** A paragraph's opening words in capitals, such as "THE BRIDGE". */
const LEAD = /^(\p{Lu}[\p{Lu}'’ -]+\p{Lu})(?!\p{L})/mu;

/** Notes are read in a hurry, so what the eye looks for is in bold. */
export function withLeads(notes: string): ReactNode[] {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their order
  return notes.split(LEAD).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}
