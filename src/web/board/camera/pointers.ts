// Where, on the rim of the screen, to point at what lies beyond it.
import type { Point } from '../geometry.ts';
import type { Camera } from './camera.ts';

interface Pointer<T> {
  /** Those that lie this way, the nearest first. */
  things: [T, ...T[]];
  /** In pixels. */
  at: Point;
  /** Radians, clockwise from the right. */
  angle: number;
}

/** Pixels kept from the board's edges. The toolbars are at the top, and a lone button may lie at the bottom right. */
const RIM = { side: 26, top: 78, button: 180 };
/** Pointers that would be nearer each other than this become one. */
const APART = 52;

/** `middleOf` is on the map, in cells. For `gap` pixels each way from the middle, the top edge has no toolbar. */
export function pointersTo<T>(
  camera: Camera,
  things: readonly T[],
  middleOf: (thing: T) => Point,
  gap = 0,
): Pointer<T>[] {
  const { width, height } = camera.screen;
  const within = (value: number, from: number, to: number): number => Math.min(to, Math.max(from, value));
  const beyond = things.flatMap((thing) => {
    const [across, down] = middleOf(thing);
    const [x, y] = [camera.x + across * camera.zoom, camera.y + down * camera.zoom];
    if (x >= 0 && x <= width && y >= 0 && y <= height) return [];
    const top = Math.abs(x - width / 2) < gap ? RIM.side : RIM.top;
    const bottom = Math.max(top, height - (x > width - RIM.button ? RIM.top : RIM.side));
    const at: Point = [within(x, RIM.side, width - RIM.side), within(y, top, bottom)];
    return { thing, at, angle: Math.atan2(y - at[1], x - at[0]), far: Math.hypot(x - at[0], y - at[1]) };
  });
  const pointers: Pointer<T>[] = [];
  for (const { thing, at, angle } of beyond.sort((a, b) => a.far - b.far)) {
    const near = pointers.find((other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) < APART);
    if (near) near.things.push(thing);
    else pointers.push({ things: [thing], at, angle });
  }
  return pointers;
}
