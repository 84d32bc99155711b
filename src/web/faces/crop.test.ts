import { expect, test } from 'vitest';
import { panned, zoomed } from './crop.ts';

const picture = { width: 800, height: 400 };
const middle = { left: 200, top: 0, side: 400 };

test('a crop follows a drag, and stops at the edge of its picture', () => {
  expect(panned(picture, middle, 0.25, 0.25)).toEqual({ left: 100, top: 0, side: 400 });
  expect(panned(picture, middle, -9, 0)).toEqual({ left: 400, top: 0, side: 400 });
});

test('it zooms about its middle, within limits, and backs away from an edge as it widens', () => {
  expect(zoomed(picture, middle, 2)).toEqual({ left: 300, top: 100, side: 200 });
  expect(zoomed(picture, middle, 100).side).toBe(50);
  expect(zoomed(picture, { left: 700, top: 300, side: 100 }, 0.01)).toEqual({ left: 400, top: 0, side: 400 });
});
