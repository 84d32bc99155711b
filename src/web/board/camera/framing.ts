// What a small screen should show of a large map.
import { type Cell, cellDistance, type Rect } from '../../../board/index.ts';
import { centreOf } from '../geometry.ts';
import type { Camera } from './camera.ts';

/** Pixels to a cell that a finger hits with ease, and the fewest at which a token can be read. */
const TAPPABLE = 34;
export const READABLE = 22;

/** The cells, and one more on every side. */
function boundsOf(cells: readonly Cell[]): Rect {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return [left, top, Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top];
}

export function nearestFirst(from: Cell, cells: readonly Cell[]): Cell[] {
  return cells.toSorted((a, b) => cellDistance(from, a, 'one') - cellDistance(from, b, 'one'));
}

/** Some cells on the way to one that may be too far off to show, so that the view leans toward it. */
export function cellsToward([x, y]: Cell, to: Cell): Cell[] {
  return [0.2, 0.4, 0.6, 0.8].map((share) => [
    Math.round(x + (to[0] - x) * share),
    Math.round(y + (to[1] - y) * share),
  ]);
}

/** Shows all of `needed`, then as many of each `wanted` list, the nearest first, as leave the map readable. */
export function frameAround(camera: Camera, needed: readonly Cell[], ...wanted: (readonly Cell[])[]): void {
  const [first] = needed;
  if (!first) return;
  const shown = [...needed];
  for (const cell of wanted.flatMap((cells) => nearestFirst(first, cells))) {
    if (camera.zoomToFit(boundsOf([...shown, cell])) >= READABLE) shown.push(cell);
  }
  const bounds = boundsOf(shown);
  const [left, top, width, height] = bounds;
  const closest = Math.max(TAPPABLE, camera.zoomToFit());
  camera.lookAt([left + width / 2, top + height / 2], Math.min(closest, camera.zoomToFit(bounds)));
}

/** Slides up or down to bring back `own`, and with it each of the `others` that fits. The last matters most. */
export function keepOnShow(camera: Camera, own: Cell, others: readonly Cell[]): void {
  const [, row] = own;
  // A token that must be brought back comes with a row or two of its surroundings.
  if (!camera.shows(centreOf(own), 1)) camera.slideToShow(row - 2, row + 3);
  for (const [, other] of [own, ...others]) camera.slideToShow(Math.min(row, other), Math.max(row, other) + 1);
}
