import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isAnimated } from './is-animated.ts';

test('tells the pictures that a crop would stop', async () => {
  const still = (background: string) => sharp({ create: { width: 4, height: 4, channels: 4, background } });
  const frames = await Promise.all(['red', 'blue'].map((colour) => still(colour).png().toBuffer()));
  const moving = () => sharp(frames, { join: { animated: true } });
  const pictures = [moving().gif(), moving().webp(), still('#f008').webp(), still('red').png()];
  const verdicts = pictures.map(async (one) => isAnimated(new Blob([new Uint8Array(await one.toBuffer())])));
  expect(await Promise.all(verdicts)).toEqual([true, true, false, false]);
});
