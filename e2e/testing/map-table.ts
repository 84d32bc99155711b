import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { View } from '../../src/engine/view/types.ts';
import { DESKTOP } from './browser.ts';

/** A table set up over HTTP, whose map is then looked at in a browser. */
export class MapTable {
  id = '';
  token = '';
  private invite = '';
  private readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  static async make(url: string, ruleset: string): Promise<MapTable> {
    const table = new MapTable(url);
    return Object.assign(table, await table.call('', { name: 'Maps', ruleset }));
  }

  private async call<Answer>(path: string, body?: object, token = this.token): Promise<Answer> {
    const response = await fetch(`${this.url}/api/tables${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }

  async do(...commands: object[]): Promise<void> {
    for (const command of commands) await this.call(`/${this.id}/commands`, { id: randomUUID(), ...command });
  }

  view(token?: string): Promise<View> {
    return this.call(`/${this.id}`, undefined, token);
  }

  /** Seats a player, and returns their token. */
  async player(name: string, target: string): Promise<string> {
    const { seat, token } = await this.call<{ seat: string; token: string }>(`/${this.id}/seats`, {
      invite: this.invite,
      name,
    });
    await this.do({ type: 'assign', target, seat });
    return token;
  }

  async display(): Promise<string> {
    return (await this.call<{ token: string }>(`/${this.id}/displays`, {})).token;
  }

  link(token: string): string {
    return `${this.url}/t/${this.id}#token=${token}`;
  }

  /** Opens the table, and keeps all that its socket is sent. */
  async open(
    browser: Browser,
    token: string,
    options: BrowserContextOptions = DESKTOP,
  ): Promise<{ page: Page; received: string[] }> {
    const page = await (await browser.newContext(options)).newPage();
    const received: string[] = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));
    await page.goto(this.link(token));
    return { page, received };
  }
}

/** Where a point of the map is on the screen. */
export async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  await page.locator('.board-world[style*="--zoom"]').waitFor({ state: 'attached' });
  return page.locator('.board-world').evaluate(
    (world: HTMLElement, [across = 0, down = 0]): [number, number] => {
      const { left, top } = world.getBoundingClientRect();
      const zoom = Number(world.style.getPropertyValue('--zoom')) * new DOMMatrix(world.style.transform).a;
      return [left + across * zoom, top + down * zoom];
    },
    [x, y],
  );
}

export async function drag(page: Page, from: [number, number], to: [number, number], drop = true): Promise<void> {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 4 });
  if (drop) await page.mouse.up();
}
