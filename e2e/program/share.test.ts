// The stand-in for cloudflared never gives an address here, so nothing is looked up. src/server/tunnel tests the rest.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../src/store/testing/locations.ts';
import { TestServer } from '../testing/server.ts';

function sharing(folder: string): TestServer {
  const server = new TestServer({ args: ['--share'], env: { PATH: folder } });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

test('--share with no cloudflared says how to get it', async () => {
  await expect(sharing(scratchFolder()).start()).rejects.toThrow(/ended \(2\).*brew install cloudflared/s);
});

test.skipIf(process.platform === 'win32')('--share makes a host key, warns, and ends cloudflared', async () => {
  const folder = scratchFolder();
  const noted = join(folder, 'pid');
  writeFileSync(join(folder, 'cloudflared'), `#!/bin/sh\necho $$ > "${noted}"\nexec /bin/sleep 60\n`, { mode: 0o755 });
  const server = await sharing(folder).start();
  expect(server.output).toContain(`${server.url}/#host-key=`);
  expect(server.output).toContain('can be read by Cloudflare');
  const pid = (): number => (existsSync(noted) ? Number(readFileSync(noted, 'utf8')) : 0);
  await expect.poll(pid, { timeout: 20_000 }).toBeGreaterThan(0);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(() => process.kill(pid(), 0)).toThrow('ESRCH');
});
