// Against a stand-in for cloudflared, which logs as the real one does. The check of the link is led back to loopback.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../store/testing/locations.ts';
import { serve } from '../testing/serve.ts';
import { Tunnel, type TunnelNews, type TunnelOptions } from './tunnel.ts';

const patiently = { timeout: 20_000, interval: 10 };
const STAYS = 'exec /bin/sleep 60';
const OPENS = `echo "2026-01-16T08:32:54Z INF Requesting new quick Tunnel on trycloudflare.com..." >&2
echo "2026-01-16T08:32:58Z INF |  https://run-$$.trycloudflare.com  |" >&2
echo "2026-01-16T08:32:59Z INF Registered tunnel connection connIndex=0" >&2`;

async function shared(script: string | undefined, waits: TunnelOptions['waits'] = {}) {
  const folder = scratchFolder();
  const noted = join(folder, 'runs');
  const program = `#!/bin/sh\necho "$$ $* $MAKIMONO_HOST_KEY" >> "${noted}"\n${script}\n`;
  if (script) writeFileSync(join(folder, 'cloudflared'), program, { mode: 0o755 });
  const edge = { isUp: true };
  const server = await serve({
    share: 'opening',
    fetch: async (address, init): Promise<Response> =>
      edge.isUp
        ? fetch(server.url + new URL(`${address}`).pathname, init)
        : new Response('error 1033', { status: 530 }),
  });
  const news: TunnelNews[] = [];
  const tunnel = new Tunnel({
    settings: server.api.settings,
    localUrl: server.url,
    report: (one) => news.push(one),
    env: { PATH: folder, MAKIMONO_HOST_KEY: 'sesame' },
    waits: { name: 0, firstChecks: 1, laterChecks: 10, retry: 60_000, ...waits },
  });
  onTestFinished(() => tunnel.close());
  await tunnel.open();
  const runs = (): string[] => readFileSync(noted, 'utf8').trim().split('\n');
  const pid = (): number => Number.parseInt(runs().at(-1) ?? '', 10);
  const heard = (...states: string[]) => expect.poll(() => news.map(({ state }) => state), patiently).toEqual(states);
  const info = async () => (await server.api.inject('/api/server')).json();
  return { server, tunnel, edge, news, runs, pid, heard, info };
}

function expectEnded(pid: number): void {
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
}

describe.skipIf(process.platform === 'win32')('a quick tunnel', () => {
  test('gives the server its address once that answers, and ends with it even if it will not', async () => {
    const { server, tunnel, news, runs, pid, heard, info } = await shared(`trap '' TERM\n${OPENS}\n${STAYS}`);
    expect(await info()).not.toHaveProperty('publicUrl');
    await heard('open');
    const url = `https://run-${pid()}.trycloudflare.com`;
    expect(news).toEqual([{ state: 'open', url }]);
    expect(runs()).toEqual([`${pid()} tunnel --no-autoupdate --url ${server.url}`]);
    expect(await info()).toMatchObject({ share: 'open', publicUrl: url, needsHostKey: true });
    await tunnel.close();
    expectEnded(pid());
    await heard('open');
  });

  test('lets nobody count as the host, though all come from loopback', async () => {
    const { server, pid, heard } = await shared(`${OPENS}\n${STAYS}`);
    await heard('open');
    const host = `run-${pid()}.trycloudflare.com`;
    const making = async (headers: Record<string, string>): Promise<number> => {
      const payload = { name: 'Mine', ruleset: 'brawl' };
      return (await server.api.inject({ method: 'POST', url: '/api/tables', payload, headers })).statusCode;
    };
    const key = { 'x-host-key': server.api.settings.hostKey ?? '' };
    expect(await making({ host, origin: `https://${host}`, ...key })).toBe(200);
    expect(await making({ host: 'another.trycloudflare.com', ...key })).toBe(403);
    expect([await making({ host }), await making({})]).toEqual([401, 401]);

    const guest = { 'x-forwarded-for': '192.0.2.1' };
    for (let guess = 0; guess < 60; guess++) await Promise.all([making({ host }), making({ host, ...guest })]);
    expect([await making({ host }), await making({ host, ...guest })]).toEqual([429, 429]);
    expect(await making({ host, 'x-forwarded-for': '192.0.2.1, 192.0.2.2' })).toBe(401);
  });

  test('says how to get a program that is missing', async () => {
    await expect(shared(undefined)).rejects.toThrow('brew install cloudflared');
  });

  test("passes on a refusal, and does not take Cloudflare's own address for a tunnel's", async () => {
    const refusal = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host';
    const { news, heard, info } = await shared(`echo '${refusal}' >&2\nexit 1`);
    await heard('closed');
    expect(news[0]).toMatchObject({ why: `cloudflared ended with status 1. It said: ${refusal}`, retrySeconds: 60 });
    expect(await info()).toEqual({ version: expect.any(String), needsHostKey: true, share: 'closed' });
  });

  test('ends a program that hangs', async () => {
    const { news, pid, heard } = await shared(STAYS, { address: 500 });
    await heard('closed');
    expect(news[0]).toMatchObject({ why: expect.stringContaining('gave no address') });
    expectEnded(pid());
  });

  test('gets a new address when the program dies', async () => {
    const { pid, heard, info } = await shared(`${OPENS}\n${STAYS}`, { retry: 1 });
    await heard('open');
    const first = pid();
    process.kill(first, 'SIGKILL');
    await heard('open', 'closed', 'open');
    expect(pid()).not.toBe(first);
    expect((await info()).publicUrl).toBe(`https://run-${pid()}.trycloudflare.com`);
  });

  test('says when the link does not answer, and gives up one that has stopped', async () => {
    const { edge, pid, heard } = await shared(`${OPENS}\n${STAYS}`);
    edge.isUp = false;
    await heard('silent');
    edge.isUp = true;
    await heard('silent', 'open');
    edge.isUp = false;
    await heard('silent', 'open', 'silent', 'closed');
    expectEnded(pid());
  });
});
