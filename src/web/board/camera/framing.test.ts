import { expect, test } from 'vitest';
import type { Cell } from '../../../board/index.ts';
import { Camera } from './camera.ts';
import { frameAround, keepOnShow, READABLE } from './framing.ts';

function phone() {
  const camera = new Camera(() => undefined);
  return Object.assign(camera, { screen: { width: 390, height: 360 }, map: { width: 60, height: 60 } });
}

test('a phone takes in a foe twelve cells off, but does not shrink the map for one across it', () => {
  const camera = phone();
  frameAround(
    camera,
    [[20, 20]],
    [
      [55, 20],
      [32, 20],
    ],
  );
  expect([20, 32, 55].map((x) => camera.shows([x + 0.5, 20.5]))).toEqual([true, true, false]);
  expect(camera.zoom).toBeGreaterThanOrEqual(READABLE);
});

test('what is needed is shown however far apart it lies', () => {
  const camera = phone();
  frameAround(camera, [
    [2, 20],
    [55, 20],
  ]);
  expect([2, 55].map((x) => camera.shows([x + 0.5, 20.5]))).toEqual([true, true]);
});

test('a fitted map starts below the toolbars', () => {
  const camera = phone();
  camera.fit();
  expect(camera.y).toBeGreaterThan(50);
  expect(camera.y + 60 * camera.zoom).toBeLessThanOrEqual(360);
});

test('a map that is cut off above slides down into the room that a card has left', () => {
  const camera = phone();
  frameAround(camera, [[20, 59]]);
  const { y } = camera;
  camera.resize({ width: 390, height: 460 }, 0);
  camera.takeUpSlack();
  expect(camera.y).toBeCloseTo(y + 100);
  camera.takeUpSlack();
  expect(camera.y).toBeCloseTo(y + 100);
});

test.each([
  { height: 290, shown: [true, true] },
  { height: 190, shown: [false, true] },
])(
  "a tip that pushes the toolbars down leaves tokens clear of them, the player's above all: %j",
  ({ height, shown }) => {
    const camera = Object.assign(phone(), { zoom: 30, x: 0, y: -540 });
    const [foe, own]: [Cell, Cell] = [
      [2, 20],
      [2, 26],
    ];
    camera.resize({ width: 390, height }, 70);
    keepOnShow(camera, own, [foe]);
    expect([foe, own].map(([, row]) => camera.y + row * 30 >= 44 && camera.y + (row + 1) * 30 <= height)).toEqual(
      shown,
    );
  },
);
