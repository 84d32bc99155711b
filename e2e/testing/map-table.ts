import type { Locator, Page } from 'playwright-core';
import type { Fields } from '../../src/engine/base/json.ts';
import type { View } from '../../src/engine/view/types.ts';
import { makeTable, SeatClient } from '../../src/server/testing/client.ts';
import type { Device, TestBrowser } from './browser.ts';

/** A table set up over HTTP, whose map is then looked at in a browser. */
export class MapTable {
  readonly id: string;
  /** The GM's. */
  readonly token: string;
  private readonly gm: SeatClient;

  constructor(gm: SeatClient) {
    this.id = gm.table;
    this.token = gm.token;
    this.gm = gm;
  }

  static async make(url: string, ruleset: string): Promise<MapTable> {
    return new MapTable(await makeTable(url, { name: 'Maps', ruleset, autoAnswers: false }));
  }

  async do(...commands: Fields[]): Promise<void> {
    for (const command of commands) await this.gm.send(command);
  }

  view(token = this.token): Promise<View> {
    return new SeatClient(this.gm.server, { id: this.id, token, invite: this.gm.invite }).view();
  }

  /** Seats a player, and returns their token. */
  async player(name: string, target: string): Promise<string> {
    const { seat, token } = await this.gm.seatAnother(name);
    await this.do({ type: 'assign', target, seat });
    return token;
  }

  async display(): Promise<string> {
    return (await this.gm.seatAnother()).token;
  }

  link(token: string): string {
    return `${this.gm.server}/t/${this.id}#token=${token}`;
  }

  /** Opens the table, and keeps all that its socket is sent. */
  async open(browser: TestBrowser, token: string, device?: Device): Promise<{ page: Page; received: string[] }> {
    const { page } = await browser.person(device);
    const received: string[] = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));
    await page.goto(this.link(token));
    return { page, received };
  }
}

/** Where a point of the map is on the screen. */
export async function onScreen(page: Page | Locator, x: number, y: number): Promise<[number, number]> {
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

/** The first step is taken with the press itself, so that a slow machine cannot make a long press of it. */
export async function drag(page: Page, from: [number, number], to: [number, number], drop = true): Promise<void> {
  const [start, end] = [await onScreen(page, ...from), await onScreen(page, ...to)];
  const steps = 4;
  await page.mouse.move(...start);
  await page.evaluate(
    (first) => {
      const setOff = ({ target, pointerId, shiftKey }: PointerEvent) =>
        target?.dispatchEvent(new PointerEvent('pointermove', { ...first, pointerId, shiftKey }));
      addEventListener('pointerdown', setOff, { once: true });
    },
    { clientX: start[0] + (end[0] - start[0]) / steps, clientY: start[1] + (end[1] - start[1]) / steps },
  );
  await page.mouse.down();
  await page.mouse.move(...end, { steps });
  if (drop) await page.mouse.up();
}
