// A stand-in for Discord on loopback, written from its documentation of "Execute Webhook" and of rate limits.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const WEBHOOK_TOKEN = 'made-up_token-for-the-stand-in-0123456789';
export const WEBHOOK = `https://discord.com/api/webhooks/100000000000000001/${WEBHOOK_TOKEN}`;

export interface Posted {
  content: string;
  allowed_mentions: { parse: string[]; users?: string[] };
}

type Reply = { status: number; body?: object; headers?: Record<string, string> } | 'hang' | 'hang up';

export interface StandIn {
  /** Takes any address to the stand-in, and nowhere else. */
  fetch: typeof fetch;
  /** The paths asked for, and the messages that it accepted. */
  requests: string[];
  posted: Posted[];
  /** How it answers the next requests. Otherwise it accepts what Discord would. */
  replies: Reply[];
}

export async function discordStandIn(): Promise<StandIn> {
  const [requests, posted, replies]: [string[], Posted[], Reply[]] = [[], [], []];
  function answer(message: Posted, response: ServerResponse): void {
    const fits = message.content.trim().length > 0 && message.content.length <= 2_000;
    const reply = replies.shift() ?? (fits ? { status: 200 } : { status: 400, body: { code: 50035 } });
    if (reply === 'hang up') response.destroy();
    if (typeof reply === 'string') return;
    if (reply.status === 200) posted.push(message);
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body ?? {}));
  }
  const server = createServer(async (request, response) => {
    requests.push(request.url ?? '');
    answer((await json(request)) as Posted, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const send: typeof fetch = (address, init) => {
    const { pathname, search } = new URL(`${address}`);
    return fetch(`http://127.0.0.1:${port}${pathname}${search}`, init);
  };
  return { fetch: send, requests, posted, replies };
}
