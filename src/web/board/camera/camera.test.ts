import { expect, test } from 'vitest';
import type { Body, Rect } from '../../../board/index.ts';
import { Camera } from './camera.ts';
import { pointersTo, pointerToGoal } from './pointers.ts';

function cameraOn(width: number, height: number): Camera {
  return Object.assign(new Camera(() => undefined), { map: { width, height }, screen: { width: 400, height: 400 } });
}

test('a pointer is on the side where its foes are, and those that lie the same way share one', () => {
  const foes: Body[] = [{ at: [5, 5] }, { at: [30, 4] }, { at: [20, 5] }, { at: [4, 20] }];
  const [right, below, ...rest] = pointersTo(cameraOn(40, 40), foes, foes);
  expect(right).toEqual({ things: [foes[2], foes[1]], at: [374, 220], angle: 0 });
  expect(below).toEqual({ things: [foes[3]], at: [180, 374], angle: Math.PI / 2 });
  expect(rest).toEqual([]);
});

test('a pointer steps along the rim to keep off a token, and still points at its foe', () => {
  const [pointer] = pointersTo(cameraOn(40, 40), [{ at: [20, 5] }], [{ at: [9, 5] }]);
  expect(pointer?.at).toEqual([374, 268]);
  expect(pointer?.angle).toBeCloseTo(Math.atan2(220 - 268, 820 - 374));
});

test('the map slides only as far as it must to show some rows, and not at all if it cannot', () => {
  const camera = cameraOn(40, 40);
  camera.slideToShow(3, 6);
  expect(camera.y).toBe(0);
  camera.slideToShow(1, 2);
  expect(camera.y, 'out from under the toolbars').toBe(16);
  camera.slideToShow(10, 12);
  expect(camera.y).toBe(-80);
  expect(camera.slideToShow(0, 40)).toBe(false);
  expect(camera.y).toBe(-80);
});

test('a foe who is under a toolbar has a pointer, and one between the toolbars has none', () => {
  const foes: Body[] = [{ at: [1, 0] }, { at: [5, 0] }, { at: [8, 1] }];
  expect(pointersTo(cameraOn(40, 40), foes, foes, [150, 250]).map(({ things }) => things)).toEqual([[foes[0]]]);
});

test("the nearest goal has a pointer, beside a foe's, until some of any goal is on screen", () => {
  const camera = cameraOn(40, 40);
  const toFoes = pointersTo(camera, [{ at: [20, 5] }], []);
  const [far, near]: Rect[] = [
    [4, 30, 1, 1],
    [14, 4, 3, 3],
  ];
  const pointer = pointerToGoal(camera, [far, near], [], toFoes);
  expect(pointer?.things).toEqual([{ at: [15, 5] }]);
  expect([toFoes[0]?.at, pointer?.at]).toEqual([
    [374, 220],
    [374, 268],
  ]);
  expect(pointerToGoal(camera, [far, [9, 4, 9, 1]], [], toFoes)).toBeUndefined();
});
