import type { Command } from '../../engine/ruleset/description.ts';

/** A whole line to put in the chat box. */
export interface Suggestion {
  text: string;
  label: string;
  hint?: string;
}

export type Meaning =
  | { kind: 'command'; command: Command; label: string }
  /** The line could mean several things, or lacks something. */
  | { kind: 'question'; prompt: string; options: Suggestion[] }
  | { kind: 'help'; options: Suggestion[] }
  | { kind: 'error'; message: string };
