/** Exit statuses: the answer is no, as when a step is refused or a check fails; and bad usage or input. */
export const ANSWER_IS_NO = 1;
export const BAD_INPUT = 2;

/** Bad usage or input. The program prints the message on standard error and exits with status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
