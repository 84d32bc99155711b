import type { SceneMap } from '../../engine/kinds.ts';

/** How a grid lies on a picture. The shifts are shares of a cell, from the picture's edge to the first grid line. */
export interface Alignment {
  across: number;
  right: number;
  down: number;
}

export interface Picture {
  id: string;
  width: number;
  height: number;
}

/** Pixels to a cell that map makers often use. */
const USUAL_CELLS = [140, 100, 70, 256, 200, 150, 128, 72, 64, 50];
const USUAL_ACROSS = 24;

/** Maps are often named for their size, as in "Dojo 30x20". */
export function guessAlignment({ width, height }: Picture, fileName: string): Alignment {
  const [, across = 0, down = 0] = /(\d+) ?[x×] ?(\d+)/i.exec(fileName)?.map(Number) ?? [];
  const isNamed = across > 0 && across <= width / 10 && Math.abs(across / down - width / height) < 0.02;
  const cell = USUAL_CELLS.find((pixels) => width % pixels === 0 && height % pixels === 0 && width / pixels >= 8);
  return { across: isNamed ? across : cell ? width / cell : USUAL_ACROSS, right: 0, down: 0 };
}

/** The smallest map that holds the whole picture. */
export function alignedMap({ id, width, height }: Picture, { across, right, down }: Alignment): SceneMap {
  const picture = { id, x: (1 - right) % 1, y: (1 - down) % 1, width: across, height: (across * height) / width };
  // A sliver of a cell is a rounding error, not a column.
  const cells = (length: number): number => Math.max(1, Math.ceil(length - 0.05));
  return { width: cells(picture.x + picture.width), height: cells(picture.y + picture.height), picture };
}

export function alignmentOf({ x, y, width }: NonNullable<SceneMap['picture']>): Alignment {
  const shift = (at: number): number => Math.ceil(at) - at;
  return { across: width, right: shift(x), down: shift(y) };
}
