// To draw an SVG, shrink a photo or clip is slow, so each is done once for a size, and a frame only copies pixels.
import { penOn, portraitSquare } from '../../faces/images.ts';

const [SMALLEST, LARGEST] = [32, 512];
const stamps = new WeakMap<HTMLImageElement, Map<string, HTMLCanvasElement>>();

/** A face or portrait, cut round or square, with at least `pixels` to a side. */
export function stampOf(picture: HTMLImageElement, round: boolean, pixels: number): HTMLCanvasElement {
  const size = Math.min(LARGEST, Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(pixels))));
  const key = `${size} ${round}`;
  const made = stamps.get(picture) ?? new Map<string, HTMLCanvasElement>();
  const old = made.get(key);
  if (old) return old;
  const pen = penOn(size);
  const [left, top, side] = portraitSquare(picture);
  const scale = size / side;
  pen.roundRect(0, 0, size, size, round ? size / 2 : size / 9);
  pen.clip();
  pen.drawImage(picture, -left * scale, -top * scale, picture.width * scale, picture.height * scale);
  stamps.set(picture, made.set(key, pen.canvas));
  return pen.canvas;
}
