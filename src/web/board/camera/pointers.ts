// Where, on the rim of the screen, to point at what lies beyond it.
import type { Body, Rect } from '../../../board/index.ts';
import { cellAt, centreOf, type Point, rectsMeet } from '../geometry.ts';
import type { Camera } from './camera.ts';

export interface Pointer<T> {
  /** Those that lie this way, the nearest first. */
  things: [T, ...T[]];
  /** In pixels. */
  at: Point;
  /** Radians, clockwise from the right. */
  angle: number;
}

/** Pixels kept from the board's edges. The toolbars are at the top, and a lone button may lie at the bottom right. */
const RIM = { side: 26, top: 78, button: 180 };
/** How far down the toolbars reach. */
const TOOLBARS = 44;
/** Pointers that would be nearer each other than this become one. */
const APART = 52;
/** From a pointer's middle to its tip. */
const REACH = 24;
/** How far along the rim it may step aside for a token, the least first. */
const STEPS_ASIDE = [0, ...Array.from({ length: 12 }, (_, index) => [12 * (index + 1), -12 * (index + 1)]).flat()];

/** A toolbar hides as the edge does. They keep off `tokens`. Between the pixels of `gap`, the top edge has no toolbar. */
export function pointersTo<T extends Body>(
  camera: Camera,
  things: readonly T[],
  tokens: readonly Body[],
  gap: [from: number, to: number] = [0, 0],
): Pointer<T>[] {
  const { width, height } = camera.screen;
  const onScreen = ({ at, size }: Body): Point => {
    const [across, down] = centreOf(at, size);
    return [camera.x + across * camera.zoom, camera.y + down * camera.zoom];
  };
  const within = (value: number, from: number, to: number): number => Math.min(to, Math.max(from, value));
  const isInGap = (x: number): boolean => gap[0] < x && x < gap[1];
  const topAt = (x: number): number => (isInGap(x) ? 0 : TOOLBARS);
  const onRim = ([x, y]: Point): Point => {
    const top = isInGap(x) ? RIM.side : RIM.top;
    const bottom = Math.max(top, height - (x > width - RIM.button ? RIM.top : RIM.side));
    return [within(x, RIM.side, width - RIM.side), within(y, top, bottom)];
  };
  const between = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const beyond = things.flatMap((thing) => {
    const to = onScreen(thing);
    return to[0] >= 0 && to[0] <= width && to[1] >= topAt(to[0]) && to[1] <= height ? [] : { thing, to, at: onRim(to) };
  });
  const groups: { things: [T, ...T[]]; to: Point; at: Point }[] = [];
  for (const { thing, to, at } of beyond.sort((a, b) => between(a.at, a.to) - between(b.at, b.to))) {
    const near = groups.find((other) => between(other.at, at) < APART);
    if (near) near.things.push(thing);
    else groups.push({ things: [thing], to, at });
  }

  const squares = tokens.map((token) => ({ middle: onScreen(token), half: ((token.size ?? 1) * camera.zoom) / 2 }));
  const coversToken = ([x, y]: Point): boolean =>
    squares.some(({ middle, half }) => Math.max(Math.abs(middle[0] - x), Math.abs(middle[1] - y)) < half + REACH);
  return groups.map((group) => {
    const [x, y] = group.to;
    const [left, top] = group.at;
    const places = STEPS_ASIDE.flatMap((step): Point[] => [
      ...(x < 0 || x > width ? [onRim([x, top + step])] : []),
      ...(y < topAt(x) || y > height ? [onRim([left + step, y])] : []),
    ]);
    const isFree = (place: Point): boolean =>
      !coversToken(place) && groups.every((other) => other === group || between(other.at, place) >= 2 * REACH);
    if (coversToken(group.at)) group.at = places.find(isFree) ?? group.at;
    return { things: group.things, at: group.at, angle: Math.atan2(y - group.at[1], x - group.at[0]) };
  });
}

/** To the nearest goal, unless some of one is on screen. It keeps off `tokens` and the `other` pointers. */
export function pointerToGoal(
  camera: Camera,
  goals: readonly Rect[],
  tokens: readonly Body[],
  others: readonly Pointer<Body>[],
  gap?: [from: number, to: number],
): Pointer<Body> | undefined {
  if (goals.some((goal) => rectsMeet(goal, camera.sees))) return undefined;
  const middles = goals.map(([x, y, width, height]): Body => ({ at: cellAt([x + width / 2, y + height / 2]) }));
  const taken = others.map(({ at }): Body => ({ at: cellAt(camera.toMap(at)) }));
  return pointersTo(camera, middles, [...tokens, ...taken], gap)[0];
}
