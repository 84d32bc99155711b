// WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { vi } from 'vitest';
import type { Fields } from '../../src/engine/base/json.ts';
import { call } from '../../src/server/testing/client.ts';
import { findProgram } from './programs.ts';

const PATIENCE = { timeout: 60_000, interval: 200 };

export const hasWebKit = Boolean(findProgram('WebKitWebDriver') && findProgram('xvfb-run'));

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

async function send<Value>(method: string, url: string, body?: Fields): Promise<Value> {
  const answer = await call<{ value: Value }>(method, url, body);
  if (answer.status !== 200) throw new Error(`${url} ${JSON.stringify(body)}: ${answer.bytes}`);
  return answer.body.value;
}

export class WebKitWindow {
  private readonly session: string;

  constructor(session: string) {
    this.session = session;
  }

  /** Any command of WebDriver's. */
  command<Value>(path: string, body?: Fields): Promise<Value> {
    return send(body ? 'POST' : 'GET', `${this.session}/${path}`, body);
  }

  evaluate<Value>(script: () => Value): Promise<Value> {
    return this.command('execute/sync', { script: `return (${script})()`, args: [] });
  }

  /** Waits until it is there. */
  press(xpath: string): Promise<void> {
    return vi.waitFor(async () => {
      const element = await this.command<Record<string, string>>('element', { using: 'xpath', value: xpath });
      await this.command(`element/${Object.values(element)[0]}/click`, {});
    }, PATIENCE);
  }
}

/** Opens a window on a screen of its own, and closes it when `use` is done. */
export async function inWebKit(use: (window: WebKitWindow) => Promise<void>): Promise<void> {
  const port = await freePort();
  // In a group of its own, so that the screen and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  await once(driver, 'spawn');
  try {
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => send('GET', `${url}/status`), PATIENCE);
    const { sessionId } = await send<{ sessionId: string }>('POST', `${url}/session`, { capabilities: {} });
    await use(new WebKitWindow(`${url}/session/${sessionId}`));
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
}
