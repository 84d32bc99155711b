import { ContentError } from '../content/files/fault.ts';
import { Refusal } from '../engine/base/refusal.ts';

/** Exit statuses: the answer is no, as when a step is refused or a check fails; and bad usage or input. */
export const ANSWER_IS_NO = 1;
export const BAD_INPUT = 2;

/** Bad usage or input. The program prints the message on standard error and exits with status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Its message, and if it asks how to read a file, the flag for each answer. */
export function describeError(error: unknown): string {
  if (error instanceof Refusal) return error.reason.message;
  if (!(error instanceof ContentError && error.question)) return error instanceof Error ? error.message : String(error);
  const { parameter, prompt, options } = error.question;
  const flags = options.map(({ value }) => `--${parameter} ${/^[\w-]+$/.test(value) ? value : JSON.stringify(value)}`);
  const width = Math.max(...flags.map(({ length }) => length));
  const lines = options.map(({ sample }, at) => `  ${flags[at]?.padEnd(width)}  ${sample.replaceAll('\n', ' / ')}`);
  return [`${error.message} ${prompt} Add its flag:`, ...lines].join('\n');
}
