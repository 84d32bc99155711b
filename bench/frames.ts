// Frame times in Chromium on a 100 x 100 map with 2,000 walls and 200 tokens, by day and then at night with
// 40 lights and 30 patrols. It runs the built program.
// The peer is the same page at rest, whose frames come as fast as the browser gives them.
import type { Page } from 'playwright-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { launchChromium, TestBrowser } from '../e2e/testing/browser.ts';
import { MapTable, onScreen } from '../e2e/testing/map-table.ts';
import { startServer } from '../e2e/testing/server.ts';
import { median } from './measure.ts';

const SIDE = 100;
const WORK_MS = 3_000;
const generator = xoroshiro128plus(1);
const upTo = (limit: number): number => uniformInt(generator, 0, limit - 1);

/** The middle is left clear, for the token that moves. */
function somewhere(): [number, number] {
  const [x, y] = [upTo(SIDE), upTo(SIDE)];
  return Math.abs(x - 50) < 6 && Math.abs(y - 50) < 6 ? somewhere() : [x, y];
}

async function crowdedTable(url: string): Promise<MapTable> {
  const table = await MapTable.make(url, 'eighteen-rules');
  const walls = Array.from({ length: 2_000 }, somewhere).map(([x, y]) =>
    upTo(2) ? [x, y, x + 1, y] : [x, y, x, y + 1],
  );
  const guards = Array.from({ length: 199 }, (_, i) => ({
    type: 'add-character',
    character: `guard-${i}`,
    sheet: { name: `Guard ${i}`, side: 'enemies', at: somewhere() },
  }));
  await table.do(
    {
      type: 'add-scene',
      scene: 'town',
      name: 'Town',
      fog: true,
      map: { width: SIDE, height: SIDE, ground: 'earth', walls },
    },
    { type: 'enter-scene', scene: 'town' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [50, 50] } },
    { type: 'batch', commands: guards },
  );
  return table;
}

async function nightfall(table: MapTable): Promise<void> {
  const { characters } = await table.view();
  const patrols = Array.from({ length: 30 }, (_, i) => {
    const [x, y] = characters[`guard-${i}`]?.at ?? [0, 0];
    const patrol = [x, Math.abs(x - 10)].map((column) => [column, y]);
    return { type: 'set', target: `guard-${i}`, sheet: { facing: 'west', patrol } };
  });
  const lights = Array.from({ length: 40 }, () => ({ at: somewhere(), radius: 3 }));
  await table.do(
    { type: 'edit-scene', scene: 'town', light: 'night' },
    { type: 'draw', scene: 'town', lights },
    { type: 'batch', commands: patrols },
  );
}

/** The time between frames while `step` is done over and over. */
async function frameTimes(page: Page, step: (turn: number) => Promise<unknown>): Promise<number[]> {
  await page.waitForTimeout(600);
  const stamps = page.evaluate<number[]>(`new Promise((resolve) => {
    const stamps = [];
    const note = (now) => (stamps.push(now), now - stamps[0] < ${WORK_MS} ? requestAnimationFrame(note) : resolve(stamps));
    requestAnimationFrame(note);
  })`);
  const end = performance.now() + WORK_MS;
  for (let turn = 0; performance.now() < end; turn++) await step(turn);
  return (await stamps).flatMap((stamp, i, all) => (i ? [stamp - (all[i - 1] ?? 0)] : [])).sort((a, b) => a - b);
}

async function measure(table: MapTable, page: Page, seat: string): Promise<void> {
  const circle = async (around: [number, number], radius: number): Promise<number[]> => {
    await page.mouse.move(...around);
    await page.mouse.down();
    await page.mouse.move(around[0] + radius, around[1]);
    const times = await frameTimes(page, (turn) =>
      page.mouse.move(around[0] + radius * Math.cos(turn / 8), around[1] + radius * Math.sin(turn / 8)),
    );
    await page.keyboard.press('Escape');
    await page.mouse.move(...around);
    await page.mouse.up();
    return times;
  };
  await table.do({ type: 'place', target: 'aki', at: [50, 50] });
  await onScreen(page, 0, 0);
  await page.waitForTimeout(1_000);
  const works: Record<string, () => Promise<number[]>> = {
    'at rest': () => frameTimes(page, () => page.waitForTimeout(100)),
    panning: async () => circle(await onScreen(page, 47.5, 47.5), 120),
    'dragging a token': async () => circle(await onScreen(page, 50.5, 50.5), 100),
    'a token moving': () =>
      frameTimes(page, async (turn) => {
        await table.do({ type: 'move', actor: 'aki', to: [turn % 2 ? 48 : 52, 48 + (turn % 5)] });
        await page.waitForTimeout(450);
      }),
    zooming: () => frameTimes(page, (turn) => page.mouse.wheel(0, turn % 40 < 20 ? -30 : 30)),
  };
  let rest: number | undefined;
  for (const [work, run] of Object.entries(works)) {
    const times = await run();
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    rest ??= mean;
    const figures = [median(times), times[Math.floor(times.length * 0.95)], times.at(-1)].map((ms) => ms?.toFixed(1));
    console.log(`| ${seat}, ${work} | ${figures.join(' | ')} | ${(mean / rest).toFixed(2)}x |`);
  }
  await page.close();
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const table = await crowdedTable(server.url);
  console.log(`\n## Frames in Chromium ${browser.version()}, 1440 x 900\n`);
  console.log('| Work | Median, ms | 95th percentile | Longest | Mean against rest |\n|---|--:|--:|--:|--:|');
  const seats = { GM: table.token, Player: await table.player('Ann', 'aki') };
  for (const hour of ['', ' at night']) {
    if (hour) await nightfall(table);
    for (const [seat, token] of Object.entries(seats))
      await measure(table, (await table.open(new TestBrowser(browser), token)).page, seat + hour);
  }
} finally {
  await browser.close();
  await server.stop();
}
