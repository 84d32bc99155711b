// Turns mice, fingers and wheels into taps, drags, pans and pinches. Points are on the map, in cells.
import type { Camera } from '../camera/camera.ts';
import type { Point } from '../geometry.ts';
import type { Drag } from '../modes/mode.ts';

export interface PointerHandlers {
  tap(point: Point, shift: boolean): void;
  /** Returns false to let the press go on, as the start of a tap or a drag. */
  hold(point: Point): boolean;
  /** Opens the menu of the token there, or with no point closes it. Returns whether one is open. */
  menu(point: Point | undefined): boolean;
  hover(point: Point | undefined): void;
  /** With nothing to drag, the map is. */
  grab(point: Point, shift: boolean): Drag | undefined;
}

const SLOP_PIXELS = 7;
const HOLD_MS = 550;

function isNear([x, y]: Point, [fromX, fromY]: Point): boolean {
  return Math.hypot(x - fromX, y - fromY) < SLOP_PIXELS;
}

/** Returns the way to stop. */
export function followGestures(element: HTMLElement, camera: Camera, hands: () => PointerHandlers): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const pointers = new Map<number, Point>();
  let pressed: Point | undefined;
  /** The press has opened a menu. It is no tap, but may yet become a drag. */
  let hasMenu = false;
  let rightPressed: Point | undefined;
  let drag: Drag | undefined;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const letGo = (): void => {
    clearTimeout(holding);
    drag?.cancel();
    pressed = rightPressed = drag = undefined;
    hasMenu = false;
    camera.pinned = false;
  };

  const hold = (point: Point): void => {
    if (pressed !== point) return;
    hasMenu = hands().menu(camera.toMap(point));
    if (!hasMenu && hands().hold(camera.toMap(point))) pressed = undefined;
  };

  const down = (event: PointerEvent): void => {
    const point = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    letGo();
    if (event.button === 2) rightPressed = point;
    if (pointers.size > 1 || event.button !== 0) return;
    pressed = point;
    // Moves are delivered just before a frame, so on a busy page the timer can overtake one that was made in time.
    holding = setTimeout(() => requestAnimationFrame(() => hold(point)), HOLD_MS);
  };

  const pinch = (from: Point, to: Point, other: Point): void => {
    const spread = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    camera.panBy((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    camera.zoomBy(spread(to) / spread(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  };

  const move = (event: PointerEvent): void => {
    const point = pointOf(event);
    const last = pointers.get(event.pointerId);
    if (!last) {
      hands().hover(camera.toMap(point));
      return;
    }
    if (pressed) {
      if (isNear(point, pressed)) return;
      clearTimeout(holding);
      if (hasMenu) hands().menu(undefined);
      drag = hands().grab(camera.toMap(pressed), event.shiftKey);
      camera.pinned = drag !== undefined;
      pressed = undefined;
    }
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(last, point, other);
    else if (drag) drag.move(camera.toMap(point), event.shiftKey);
    else camera.panBy(point[0] - last[0], point[1] - last[1]);
  };

  const up = (event: PointerEvent): void => {
    pointers.delete(event.pointerId);
    if (event.type === 'pointerup') {
      if (pressed && !hasMenu) hands().tap(camera.toMap(pressed), event.shiftKey);
      if (rightPressed && isNear(pointOf(event), rightPressed)) hands().menu(camera.toMap(rightPressed));
      drag?.drop(camera.toMap(pointOf(event)), event.shiftKey);
      drag = undefined;
    }
    letGo();
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad arrives as a wheel with Control held, in small steps.
    const step = event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002);
    camera.zoomBy(Math.exp(-Math.max(-0.4, Math.min(0.4, step))), pointOf(event));
  };

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('pointerleave', () => hands().hover(undefined), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener('keydown', ({ key }) => key === 'Escape' && letGo(), { signal });
  return () => {
    clearTimeout(holding);
    pressed = undefined;
    stopped.abort();
  };
}
