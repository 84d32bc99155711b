import type { CellSet, SceneLight } from '../../../board/index.ts';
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

/** The fog as a small picture. `density` below 1 lets the GM see through it. */
export function fogPicture(
  { visible, explored }: Sight,
  { dark }: Palette,
  density: number,
  light: SceneLight,
): HTMLCanvasElement {
  const { width, height } = visible;
  const cells = new ImageData(width, height);
  const colour = dark ? [9, 9, 11] : [54, 52, 56];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = visible.has(x, y) ? 0 : explored.has(x, y) ? REMEMBERED[light] : 1;
      cells.data.set(colour, 4 * (y * width + x));
      cells.data[4 * (y * width + x) + 3] = 255 * alpha * density;
    }
  }
  const small = penOn(width, height);
  small.putImageData(cells, 0, 0);
  const pen = penOn(width * PIXELS, height * PIXELS);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small.canvas, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}
