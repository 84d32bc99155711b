import type { ServerResponse } from 'node:http';
import type { Api } from './api.ts';

const PATIENCE_MS = 5_000;

/** Gives a way to close that lets requests finish, but waits for no connection that a browser is only holding open. */
export function gentleCloser(api: Api): () => Promise<void> {
  let unanswered = 0;
  api.server.on('request', (_request, response: ServerResponse) => {
    unanswered++;
    response.once('close', () => unanswered--);
  });

  return async () => {
    const deadline = Date.now() + PATIENCE_MS;
    const watch = setInterval(() => {
      if (unanswered === 0 || Date.now() > deadline) api.server.closeAllConnections();
    }, 50);
    await api.close();
    clearInterval(watch);
  };
}
