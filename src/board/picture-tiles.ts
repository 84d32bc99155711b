// A map's picture is sent as square tiles. Level 0 has the picture's own pixels, and each level above has half as
// many each way, up to the level at which one tile holds it all. The server and the client both reckon with these.
import type { Rect } from './cell.ts';
import { CellSet } from './cell-set.ts';

export const TILE_PIXELS = 512;
/** What stands in a tile for whatever may not be seen: red, green and blue. */
export const UNSEEN_COLOUR = [32, 31, 34] as const;
/** In cells. An edge this near a grid line is on it. */
const ROUNDING = 1e-6;

export interface Size {
  width: number;
  height: number;
}

export interface Tile {
  level: number;
  column: number;
  row: number;
}

/** A picture as it lies on a map, in cells, and its own size. */
export interface LaidPicture extends Size {
  x: number;
  y: number;
  pixels: Size;
}

export function topLevel({ width, height }: Size): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_PIXELS)));
}

export function hasTile(pixels: Size, { level, column, row }: Tile): boolean {
  const side = TILE_PIXELS * 2 ** level;
  return level <= topLevel(pixels) && column * side < pixels.width && row * side < pixels.height;
}

/** The part of the map that some of a level's pixels were made from. */
export function areaOfPixels(picture: LaidPicture, level: number, [x, y, width, height]: Rect): Rect {
  const { pixels } = picture;
  const across = (at: number): number => (Math.min(at * 2 ** level, pixels.width) * picture.width) / pixels.width;
  const down = (at: number): number => (Math.min(at * 2 ** level, pixels.height) * picture.height) / pixels.height;
  return [picture.x + across(x), picture.y + down(y), across(x + width) - across(x), down(y + height) - down(y)];
}

export function areaOfTile(picture: LaidPicture, { level, column, row }: Tile): Rect {
  return areaOfPixels(picture, level, [column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS]);
}

/** The whole cells that an area touches: always at least one. */
export function cellsUnder([x, y, width, height]: Rect): Rect {
  const [left, top] = [Math.floor(x + ROUNDING), Math.floor(y + ROUNDING)];
  const [right, bottom] = [Math.ceil(x + width - ROUNDING), Math.ceil(y + height - ROUNDING)];
  return [left, top, Math.max(1, right - left), Math.max(1, bottom - top)];
}

/** Which of the cells under a tile are explored, as text that changes only when they do. Empty if none is. */
export function exploredUnder(picture: LaidPicture, tile: Tile, explored: CellSet): string {
  const [x, y, width, height] = cellsUnder(areaOfTile(picture, tile));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(explored.width, x + width), Math.min(explored.height, y + height)];
  const part = new CellSet(Math.max(0, right - left), Math.max(0, bottom - top));
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) if (explored.has(column, row)) part.add(column - left, row - top);
  }
  return part.encode();
}

/** The tiles for showing `area` at `zoom` screen pixels to a cell, from the coarsest level that still looks sharp. */
export function tilesFor(picture: LaidPicture, [x, y, width, height]: Rect, zoom: number): Tile[] {
  const { pixels } = picture;
  const nearest = Math.round(Math.log2(pixels.width / picture.width / zoom));
  const level = Math.max(0, Math.min(topLevel(pixels), nearest));
  const side = TILE_PIXELS * 2 ** level;
  const span = (from: number, length: number, cells: number, count: number): number[] => {
    const first = Math.max(0, Math.floor((from * count) / cells / side));
    const end = Math.ceil(Math.min(count, ((from + length) * count) / cells) / side);
    return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
  };
  const columns = span(x - picture.x, width, picture.width, pixels.width);
  const rows = span(y - picture.y, height, picture.height, pixels.height);
  return rows.flatMap((row) => columns.map((column) => ({ level, column, row })));
}
