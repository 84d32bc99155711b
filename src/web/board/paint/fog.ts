import type { CellSet, SceneLight, Size } from '../../../board/index.ts';
import { penOn } from '../../faces/images.ts';
import type { Palette } from './ink.ts';

export interface Sight {
  visible: CellSet;
  explored: CellSet;
}

/** Stretched over the map, so many pixels to a cell give the fog a soft, narrow edge. */
const PIXELS = 4;
/** Less at night, when the ground under it is dark already. */
const REMEMBERED = { day: 0.5, dusk: 0.45, night: 0.35 };

/** One colour, with a pixel to a cell. */
export function veilOver(
  { width, height }: Size,
  [red = 0, green = 0, blue = 0]: readonly number[],
  alphaAt: (x: number, y: number) => number,
): HTMLCanvasElement {
  const cells = new ImageData(width, height);
  const { data } = cells;
  for (let at = 0; at < data.length; at += 4) {
    data[at] = red;
    data[at + 1] = green;
    data[at + 2] = blue;
    data[at + 3] = 255 * alphaAt((at / 4) % width, Math.floor(at / 4 / width));
  }
  const pen = penOn(width, height);
  pen.putImageData(cells, 0, 0);
  return pen.canvas;
}

/** The fog as a small picture. `density` below 1 lets the GM see through it. */
export function fogPicture(
  { visible, explored }: Sight,
  { dark }: Palette,
  density: number,
  light: SceneLight,
): HTMLCanvasElement {
  const { width, height } = visible;
  const alphaAt = (x: number, y: number): number =>
    density * (visible.has(x, y) ? 0 : explored.has(x, y) ? REMEMBERED[light] : 1);
  const small = veilOver(visible, dark ? [9, 9, 11] : [54, 52, 56], alphaAt);
  const pen = penOn(width * PIXELS, height * PIXELS);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}
