import { onTestFinished } from 'vitest';
import { type ServerOptions, TestServer } from './server.ts';

/** The built program, which is stopped after the test. */
export function hosted(options?: ServerOptions): Promise<TestServer> {
  const server = new TestServer(options);
  onTestFinished(() => server.stop());
  return server.start();
}
