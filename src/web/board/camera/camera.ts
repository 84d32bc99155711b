import type { Rect } from '../../../board/index.ts';
import type { Point } from '../geometry.ts';

const MOST_ZOOM = 220;
const MOST_FITTED_ZOOM = 84;
/** Pixels left round a fitted map. */
const BORDER = 12;
/** Above it there is more, for the toolbars. */
const HEADROOM = 56;
/** Cells of rounding error. */
const SLACK = 0.01;

/** Which part of the map is on screen. `zoom` is pixels to a cell, and `x` and `y` are where the map's corner is. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 40;
  screen = { width: 1, height: 1 };
  map = { width: 1, height: 1 };
  /** Something is being dragged, so the map must not be framed afresh under the hand. */
  pinned = false;
  private readonly watchers = new Set<() => void>();

  constructor(moved: () => void) {
    this.watch(moved);
  }

  /** Calls back at every move. Returns the way to stop. */
  readonly watch = (moved: () => void): (() => void) => {
    this.watchers.add(moved);
    return () => void this.watchers.delete(moved);
  };

  private moved(): void {
    for (const watcher of this.watchers) watcher();
  }

  /** The screen has a new size, and its top edge has come `down` so many pixels. The map stays where it is on the page. */
  resize(screen: Camera['screen'], down: number): void {
    this.screen = screen;
    this.y -= down;
    this.moved();
  }

  /** Slides up or down by as little as shows some rows clear of the toolbars. False: they do not fit. */
  slideToShow(top: number, bottom: number): boolean {
    const [least, most] = [this.headroom - top * this.zoom, this.screen.height - bottom * this.zoom];
    if (least > most) return false;
    if (!this.pinned) this.y = Math.min(most, Math.max(least, this.y));
    this.moved();
    return true;
  }

  /** Slides down, if there is empty desk below the map while its top is cut off. */
  takeUpSlack(): void {
    const lowest = Math.min(this.headroom, this.screen.height - BORDER - this.map.height * this.zoom);
    if (!this.pinned && this.y < lowest) this.panBy(0, lowest - this.y);
  }

  /** The part of the map's plane that is on screen, in cells. */
  get sees(): Rect {
    const { x, y, zoom, screen } = this;
    return [-x / zoom, -y / zoom, screen.width / zoom, screen.height / zoom];
  }

  /** The point of the map in the middle of the screen. */
  get middle(): Point {
    return this.toMap([this.screen.width / 2, this.screen.height / 2]);
  }

  /** A low board cannot spare any. */
  private get headroom(): number {
    return this.screen.height > 3 * HEADROOM ? HEADROOM : BORDER;
  }

  toMap([x, y]: Point): Point {
    return [(x - this.x) / this.zoom, (y - this.y) / this.zoom];
  }

  zoomToFit([, , width, height]: Rect = [0, 0, this.map.width, this.map.height]): number {
    const across = Math.max(1, this.screen.width - 2 * BORDER);
    const down = Math.max(1, this.screen.height - this.headroom - BORDER);
    return Math.min(MOST_FITTED_ZOOM, across / width, down / height);
  }

  /** The middle of the screen always stays on the map, so that it cannot be lost. */
  panBy(across: number, down: number): void {
    const { screen, map, zoom } = this;
    this.x = Math.min(screen.width / 2, Math.max(screen.width / 2 - map.width * zoom, this.x + across));
    this.y = Math.min(screen.height / 2, Math.max(screen.height / 2 - map.height * zoom, this.y + down));
    this.moved();
  }

  zoomBy(factor: number, about: Point = [this.screen.width / 2, this.screen.height / 2]): void {
    const [x, y] = this.toMap(about);
    this.zoom = Math.max(this.zoomToFit() / 2, Math.min(MOST_ZOOM, this.zoom * factor));
    this.panBy(about[0] - x * this.zoom - this.x, about[1] - y * this.zoom - this.y);
  }

  /** Centres a point, but not so far as to trade map for empty desk. */
  lookAt([x, y]: Point, zoom = this.zoom): void {
    if (this.pinned) return;
    const place = (at: number, cells: number, from: number, to: number): number => {
      const spare = to - from - cells * zoom;
      return from + (spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, (to - from) / 2 - at * zoom)));
    };
    this.zoom = zoom;
    this.x = place(x, this.map.width, BORDER, this.screen.width - BORDER);
    this.y = place(y, this.map.height, this.headroom, this.screen.height - BORDER);
    this.moved();
  }

  fit(rect: Rect = [0, 0, this.map.width, this.map.height]): void {
    this.lookAt([rect[0] + rect[2] / 2, rect[1] + rect[3] / 2], this.zoomToFit(rect));
  }

  /** The point is on screen, if only under a toolbar. */
  holds([x, y]: Point): boolean {
    const [left, top, width, height] = this.sees;
    return left <= x && x <= left + width && top <= y && y <= top + height;
  }

  /** The point is on screen and clear of the toolbars, with `margin` cells to spare wherever the map goes on. */
  shows([x, y]: Point, margin = 0.5): boolean {
    const [left, top, width, height] = this.sees;
    const spans = (at: number, from: number, to: number, cells: number): boolean =>
      from <= Math.max(0, at - margin) + SLACK && Math.min(cells, at + margin) - SLACK <= to;
    return (
      spans(x, left, left + width, this.map.width) &&
      spans(y, top + this.headroom / this.zoom, top + height, this.map.height)
    );
  }

  include(point: Point, margin?: number): void {
    if (!this.shows(point, margin)) this.lookAt(point);
  }
}
