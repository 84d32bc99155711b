import { expect } from 'vitest';
import { test } from '../testing/fixture.ts';
import { hasWebKit, inWebKit } from '../testing/webkit.ts';

const text = () => document.body.textContent;

/** The most colours on any one canvas of the board. A blank one has one. */
function colours(): number {
  const counts = [...document.querySelectorAll<HTMLCanvasElement>('.board canvas')].map((canvas) => {
    const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width || 1, canvas.height || 1);
    return new Set(new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0))).size;
  });
  return Math.max(0, ...counts);
}

test("in Safari's engine, a mission is begun, drawn, played and reloaded", async ({ server, skip }) => {
  skip(!hasWebKit && !process.env.MAKIMONO_TEST_BROWSER, 'It needs WebKitWebDriver and xvfb-run.');
  await inWebKit(async (window) => {
    await window.command('window/rect', { width: 1280, height: 960 });
    await window.command('url', { url: server.url });
    await expect.poll(() => window.evaluate(text)).toContain('The Deep Measure');
    await window.press('//button[@aria-label="Alone, with no GM: The Deep Measure"]');
    await window.press('//*[@aria-label="Actions"]//button[contains(@class, "offer")]');
    await expect.poll(() => window.evaluate(colours)).toBeGreaterThan(100);
    await window.press('//*[@aria-label="Actions"]//button[contains(., "Sneak")]');
    await expect.poll(() => window.evaluate(text)).toMatch(/ is hidden/);
    await window.command('refresh', {});
    await expect.poll(() => window.evaluate(text)).toMatch(/ is hidden/);
  });
});
