export interface Size {
  width: number;
  height: number;
}

/** A square of a picture, in the picture's pixels. */
export interface Crop {
  left: number;
  top: number;
  side: number;
}

export const MOST_ZOOM = 8;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Moves the picture under the square, by shares of the square's side. It never leaves the picture. */
export function panned({ width, height }: Size, { left, top, side }: Crop, right: number, down: number): Crop {
  return { left: clamp(left - right * side, 0, width - side), top: clamp(top - down * side, 0, height - side), side };
}

/** Enlarges about the square's middle. */
export function zoomed(picture: Size, crop: Crop, times: number): Crop {
  const widest = Math.min(picture.width, picture.height);
  const side = clamp(crop.side / times, widest / MOST_ZOOM, widest);
  const inset = (crop.side - side) / 2;
  return panned(picture, { left: crop.left + inset, top: crop.top + inset, side }, 0, 0);
}
