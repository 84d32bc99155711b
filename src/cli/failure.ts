/** Bad usage or input. The program prints the message on standard error and exits with status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
